import { BASE } from './base.ts'
import { SUMMARY } from './summary.ts'
import { TESTS } from './tests.ts'

export const STYLES: string = [BASE, SUMMARY, TESTS].join('\n')
