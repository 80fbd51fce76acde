// For the tests of packages that reach knowledge only through this one.
export { idOf } from '@proofrun/knowledge'
export { activate, candidate, change, receipts, V2, write } from '../../../../knowledge/src/testing/store.ts'
