import type { Vitest } from 'vitest/node'

export const isVitest4 = ({ version }: Vitest): boolean => version.startsWith('4.')
