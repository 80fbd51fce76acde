import type { RunEvent } from './schema/events.ts'
import type { Result } from './schema/result.ts'

/** A run and the folder it lives in. Paths in `result` are relative to `dir`. */
export interface Run {
  dir: string
  result: Result
}

/**
 * Receives a run as it happens and when it ends. One that throws makes the run exit 2; the others
 * still run.
 *
 * @example
 * const notify: Reporter = { name: 'notify', onEnd: ({ result }) => post(result.status) }
 */
export interface Reporter {
  name: string
  onEvent?(event: RunEvent): void | Promise<void>
  /** `root` is the project's folder, which the paths of test files are relative to. */
  onEnd?(run: Run & { root: string }): void | Promise<void>
}
