// `inspect` starts with this, so it may import nothing heavy.
export { findArtifact } from './artifact.ts'
export { followRun, type LiveRun } from './follow.ts'
export { openProjectRun, type OpenRun, openRun, projectRunFolder, projectRuns } from './open.ts'
export { evidenceOf, type Overview, overviewOf } from './overview.ts'
export { pointInTime, SINCE_ADVICE } from './since.ts'
export { caseOf, documentOf, testOf } from './tests.ts'
