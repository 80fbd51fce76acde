import type { LintFinding } from '../lint/index.ts'
import type { RunnerName } from '../project/runner-names.ts'

export interface TestRequest {
  /** From the project root. */
  file: string
  /** The whole file. */
  source: string
  /** What was asked for, in the asker's words. The test must keep the values that it states. */
  request: string
  /** More values to keep, such as names that the request does not quote. */
  values?: string[]
  env?: string
  profile?: string[]
  runner?: RunnerName
  signal?: AbortSignal
  /** Told what is being done, as a few words. */
  onProgress?(this: void, doing: string): void
}

type Gate =
  | 'path'
  | 'size'
  | 'lint'
  | 'values'
  | 'existing-tests'
  | 'first-run'
  | 'second-run'
  | 'assertion'
  | 'changed'
  | 'cancelled'

export interface Refusal {
  gate: Gate
  /** It may quote the app. */
  reason: string
  /** The run that shows why. */
  runId?: string
  findings?: LintFinding[]
  droppedValues?: string[]
  /** What only a person can decide, before the test can pass. */
  needsPerson?: string
}

/** Content that had to leave a file, and may exist nowhere else. */
export interface SetAside {
  /** Where it is now, from the project root. */
  copy: string
  reason: string
}

export type Written = { file: string; setAside?: SetAside[] } & (
  | { kept: true; created: boolean; testIds: string[]; runIds: string[] }
  | ({ kept: false } & Refusal)
)
