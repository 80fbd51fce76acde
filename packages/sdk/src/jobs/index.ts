export { type Job, type JobState, startJob } from './job.ts'
export { listTests, type TestListing } from './listing.ts'
export { e2eFiles, type JobSettings, runSettingsOf } from './settings.ts'
