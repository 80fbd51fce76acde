export { diffRuns, fold, listRuns, readDocument, readRun } from '@proofrun/results'
export type {
  AttemptResult,
  Failure,
  FailureClass,
  FileResult,
  Result,
  Run,
  RunDiff,
  RunEvent,
  RunStatus,
  Step,
  TestResult,
  TestStatus,
} from '@proofrun/results'
