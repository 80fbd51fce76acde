export { addCase, listCases } from './cases.ts'
export type { TestRequest } from './types.ts'
export { writeTest } from './write-test.ts'
