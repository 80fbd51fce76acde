import type { Run } from '@proofrun/results'
import type { MergeSettings } from '../merge/index.ts'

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

/**
 * Joins shards into a new run, as `proofrun merge` does, and resolves to it whatever its status. `runs` are
 * run folders, run ids, or folders that hold run folders.
 *
 * @example
 * const { result } = await mergeRuns(['downloads'], { runId: 'ci' })
 */
export async function mergeRuns(runs: readonly string[], settings?: MergeSettings): Promise<Run> {
  // Reading a run should not load the config loader and the reporters.
  const { dir, result } = await (await import('../merge/index.ts')).mergeRuns(runs, settings)
  return { dir, result }
}
