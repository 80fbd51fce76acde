import type { Failure, Location } from '@proofrun/results'

/** What a runner shows for one test. */
export type RunnerVerdict =
  | { status: 'passed' }
  | { status: 'skipped'; reason: string }
  | { status: 'failed'; failure: Failure }

export interface RunnerTest {
  title: string
  location: Location
  /** False for a test that Proofrun's own filters left out. The runner lists it as skipped. */
  selected: boolean
  /** Runs hooks, fixtures and retries too. Never rejects, and a second call repeats nothing. */
  run(): Promise<RunnerVerdict>
}

/** How a file's tests are declared to Vitest or Jest. */
export interface Runner {
  describe(title: string, location: Location, declare: () => void): void
  test(test: RunnerTest): void
}

/** A stack frame. `file` is absolute. */
export type Frame = Location

/** Maps a frame of transformed code to its source, for a runner that leaves stacks unmapped. */
export type MapFrame = (frame: Frame) => Frame
