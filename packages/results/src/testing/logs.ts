import {
  type EventOf,
  type Failure,
  type FailureClass,
  fold,
  type NewEvent,
  type Outcome,
  outcomeOf,
  type PlannedTest,
  type Result,
  type RunEvent,
} from '../index.ts'

export const START = Date.UTC(2026, 0, 31, 14, 25, 3)
export const PASSED: Outcome = { status: 'passed', ending: { kind: 'passed' } }
export const SKIPPED: Outcome = { status: 'skipped', ending: { kind: 'skipped' }, skipReason: 'not today' }

export function failure(failureClass: FailureClass, message: string = `a ${failureClass} failure`): Failure {
  return { class: failureClass, message }
}

export function failing(failureClass: FailureClass, message?: string): Outcome {
  return outcomeOf(failure(failureClass, message))
}

type Without<Event, Key extends string> = Event extends unknown ? Omit<Event, Key> : never
export type AttemptPart = Without<Extract<NewEvent, { attemptId: string }>, 'attemptId'>

export interface AttemptPlan {
  /** Absent for an attempt that never ended. */
  outcome?: Outcome
  events?: AttemptPart[]
  diagnostics?: EventOf<'attempt.ended'>['diagnostics']
}

export interface TestPlan extends Partial<PlannedTest> {
  name: string
  attempts: AttemptPlan[]
}

export interface FilePlan {
  file: string
  sha256?: string
  /** Absent for a file that could not be collected. */
  tests?: TestPlan[]
  failure?: Failure
  unhandled?: Failure
  only?: boolean
  unfinished?: boolean
}

export interface RunPlan {
  files?: FilePlan[]
  started?: Partial<EventOf<'run.started'>>
  rules?: Partial<EventOf<'run.started'>['rules']>
  /** What the coordinator writes between the start and the end. */
  main?: NewEvent[]
  killed?: boolean
}

/** A test with one attempt for each outcome. */
export function testPlan(name: string, ...outcomes: Outcome[]): TestPlan {
  return { name, attempts: outcomes.map((outcome) => ({ outcome })) }
}

export function oneFile(...tests: TestPlan[]): { files: FilePlan[] } {
  return { files: [{ file: 'cart.e2e.ts', tests }] }
}

function fileEvents(plan: FilePlan): NewEvent[] {
  const { file, tests, sha256 = '0' } = plan
  const planned = (tests ?? []).map(({ attempts, ...test }, index) => ({
    attempts,
    test: {
      testId: `${file} > ${test.name}`,
      file,
      location: { file, line: index + 3, column: 1 },
      describePath: [],
      profile: 'guest',
      ...test,
    },
  }))
  const attempts = planned.flatMap(({ test: { testId }, attempts: plans }, index) =>
    plans.flatMap(({ outcome, events = [], diagnostics }, number): NewEvent[] => {
      const attemptId = `${file}:${index}:${number}`
      return [
        { type: 'attempt.started', attemptId, testId },
        ...events.map((event) => ({ ...event, attemptId })),
        ...(outcome
          ? [{ type: 'attempt.ended', attemptId, outcome, assertionCount: 1, diagnostics } as const]
          : []),
      ]
    }),
  )
  const only = plan.only ? [{ file, line: 3, column: 6 }] : []
  const collected = planned.length + only.length
  const events: (NewEvent | undefined | false)[] = [
    { type: 'file.started', file, sha256, pid: 1 },
    tests && { type: 'file.planned', file, tests: planned.map(({ test }) => test), collected, only },
    ...attempts,
    plan.failure && { type: 'file.failed', file, failure: plan.failure },
    plan.unhandled && { type: 'error.unhandled', file, failure: plan.unhandled },
    !plan.unfinished && { type: 'file.ended', file },
  ]
  return events.filter((event) => !!event)
}

/** The log of each writer: the coordinator's, then one for each file. No two events have the same time. */
export function logsOf({ files = [], started, rules, main = [], killed }: RunPlan): RunEvent[][] {
  const first: NewEvent = {
    type: 'run.started',
    schemaVersion: 1,
    runId: 'run-1',
    proofrunVersion: '0.1.0',
    runner: { name: 'vitest', version: '4.1.0' },
    pid: 0,
    selection: { profiles: ['guest'], options: {} },
    execution: { configHash: '0', runtime: { node: '20.19.0', platform: 'linux' }, startingState: 'fresh' },
    files: files.map(({ file }) => file),
    rules: { failOnFlaky: false, forbidOnly: false, hostChecks: [], ...rules },
    ...started,
  }
  let time = (started?.time ?? START) - 37
  const stamp = (event: NewEvent): RunEvent => ({ ...event, time: (time += 37) })
  const start = stamp(first)
  const workers = files.map((file) => fileEvents(file).map(stamp))
  const rest = [...main, ...(killed ? [] : [{ type: 'run.ended' } as const])].map(stamp)
  return [[start, ...rest], ...workers]
}

export function resultOf(plan: RunPlan): Result {
  return fold(logsOf(plan).flat())
}
