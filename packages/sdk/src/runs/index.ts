// `inspect` starts with this, so it may import nothing heavy.
export { findArtifact, type FoundArtifact } from './artifact.ts'
export { openProjectRun, type OpenRun, openRun, projectRuns } from './open.ts'
export { type EvidenceAddresses, evidenceOf, type Overview, overviewOf } from './overview.ts'
export { caseOf, documentOf, type FoundTest, testOf } from './tests.ts'
