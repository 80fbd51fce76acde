import { type AttemptEvent, foldAttempt } from './fold-attempt.ts'
import { combineFailures, isProblem, notRunOutcome } from './outcome.ts'
import type { EventOf, PlannedTest } from './schema/events.ts'
import type { Failure } from './schema/failure.ts'
import type { AttemptResult, Execution, FileResult, TestResult } from './schema/result.ts'

export interface FileEvents {
  started?: EventOf<'file.started'>
  planned?: EventOf<'file.planned'>
  failures: Failure[]
  ended: boolean
  /** Why its shard was stopped. */
  stopped?: Failure
}

export interface FoldContext {
  execution: Execution
  /** The events of each attempt, by test id. */
  attempts: Map<string, AttemptEvent[][]>
  /** Why work was left undone, when the whole run was stopped or killed. */
  stopped: Failure | undefined
  /** A failure of the whole run, such as having no browser. */
  refused: Failure | undefined
  running: boolean
}

const WORKER_LOST: Failure = {
  class: 'session_lost',
  message: 'The worker process running this file ended unexpectedly.',
}
const NEVER_STARTED: Failure = { class: 'interrupted', message: 'The runner never started this file.' }

export function foldFile(file: string, events: FileEvents, context: FoldContext): FileResult {
  const { started, planned, ended } = events
  const cutShort =
    events.stopped ?? context.stopped ?? (ended ? undefined : started ? WORKER_LOST : NEVER_STARTED)
  const cause = cutShort ??
    context.refused ?? { class: 'interrupted', message: 'The runner never started this test.' }
  const tests = (planned?.tests ?? []).flatMap((test) => foldTest(test, context, cause) ?? [])
  const unfinished = !context.running && (!ended || (!planned && events.failures.length === 0))
  const failure = combineFailures([...events.failures, ...(unfinished ? [cause] : [])])
  const unselected = planned ? planned.collected - planned.tests.length : 0
  return {
    file,
    ...(started && { sha256: started.sha256 }),
    collection: planned || !failure ? 'ok' : 'failed',
    ...(failure && { failure }),
    ...(unselected > 0 && { unselected }),
    tests,
  }
}

/** The entries of set-up work, under the files that hold its code. */
export function foldSetups(context: FoldContext): FileResult[] {
  const cause = context.stopped ?? WORKER_LOST
  const tests = [...context.attempts.values()]
    .flatMap((attempts) => attempts[0]!.find((event) => event.type === 'attempt.started')?.setup ?? [])
    .toSorted((a, b) => (a.testId < b.testId ? -1 : 1))
    .flatMap((identity) => foldTest(identity, context, cause) ?? [])
  return [...new Set(tests.map(({ file }) => file))].map((file) => ({
    file,
    collection: 'ok',
    tests: tests.filter((test) => test.file === file),
  }))
}

/** Undefined for a test that a run in progress has yet to finish. */
function foldTest(planned: PlannedTest, context: FoldContext, cause: Failure): TestResult | undefined {
  const { hostChecks = [], ...identity } = planned
  const attempts = (context.attempts.get(planned.testId) ?? [])
    .filter((events) => !context.running || events.some((event) => event.type === 'attempt.ended'))
    .map((events) => foldAttempt(events, context.execution, cause))
  if (context.running && attempts.length === 0) return undefined

  const last = attempts.pop() ?? {
    attemptId: '',
    ...notRunOutcome(cause),
    durationMs: 0,
    assertionCount: 0,
    steps: [],
    execution: context.execution,
    evidence: [],
  }
  const flaky = last.status === 'passed' && attempts.some((attempt) => isProblem(attempt.status))
  return {
    ...identity,
    ...withUnrunChecks(last, hostChecks),
    ...(flaky && { flaky }),
    ...(attempts.length > 0 && { attempts: attempts.map((each) => withUnrunChecks(each, hostChecks)) }),
  }
}

function withUnrunChecks(attempt: AttemptResult, required: string[]): AttemptResult {
  const ran = attempt.hostChecks ?? []
  const notRun = required.filter((id) => !ran.some((check) => check.id === id))
  if (notRun.length === 0) return attempt
  return {
    ...attempt,
    ending: { ...attempt.ending, notRun },
    hostChecks: [...ran, ...notRun.map((id) => ({ id, status: 'not_run' as const }))],
  }
}
