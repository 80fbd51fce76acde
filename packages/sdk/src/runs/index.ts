// `inspect` starts with this, so it may import nothing heavy.
export { findArtifact } from './artifact.ts'
export { openProjectRun, type OpenRun, openRun, projectRuns } from './open.ts'
export { evidenceOf, type Overview, overviewOf } from './overview.ts'
export { caseOf, documentOf, testOf } from './tests.ts'
