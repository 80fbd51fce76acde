export { addCase, type CaseSummary, listCases } from './cases.ts'
export type { Gate, TestRequest, Written } from './types.ts'
export { REQUEST_LIMIT, SOURCE_LIMIT_KB, writeTest } from './write-test.ts'
