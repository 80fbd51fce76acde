export { errorFor, foreignTestError } from './runner-error.ts'
export { type FileRun, Worker, workerFor } from './worker.ts'
export { openListing } from './listing.ts'
