import { combineFailures, isProblem } from './outcome.ts'
import { missingRecordings } from './recordings.ts'
import type { EventOf, StopReason } from './schema/events.ts'
import type { Failure } from './schema/failure.ts'
import type { FileResult, Result, RunStatus, TestResult } from './schema/result.ts'
import { formatLocation, plural } from './text.ts'
import { testsOf } from './totals.ts'

export const KILLED: Failure = {
  class: 'interrupted',
  message: 'The runner process was killed before the run finished.',
}

const STOPS: Record<StopReason, { message: string; exitCode?: number }> = {
  SIGINT: { message: 'The run was interrupted by SIGINT.', exitCode: 130 },
  SIGTERM: { message: 'The run was interrupted by SIGTERM.', exitCode: 143 },
  cancelled: { message: 'The run was cancelled.', exitCode: 130 },
  bail: { message: "The runner's bail option stopped the run after a failure." },
  timeout: { message: 'The run took longer than timeouts.run and was stopped.' },
}

export function stopFailure(reason: StopReason): Failure {
  return { class: 'interrupted', message: STOPS[reason].message }
}

interface Facts {
  started: EventOf<'run.started'>
  files: FileResult[]
  narrowed: Result['narrowed']
  failures: Failure[]
  unhandled: Failure[]
  stop: StopReason | undefined
  killed: boolean
}

type Verdict = Pick<Result, 'status' | 'exitCode' | 'complete' | 'failure'>

/** The run's status and exit code. The first rule that applies wins. */
export function verdictOf(facts: Facts): Verdict {
  const { started, files, stop, killed, unhandled } = facts
  const tests = testsOf(facts)
  const invalid = [
    ...(killed ? [KILLED] : []),
    ...facts.failures,
    ...misuse(
      facts,
      tests.filter((test) => !test.setup),
    ),
  ]
  const flaky = started.rules.failOnFlaky ? tests.filter((test) => test.flaky) : []
  const stopped = stop && stop !== 'bail' ? [stopFailure(stop)] : []
  const missing = missingRecordings(tests)
  const unreliable =
    stopped.length + unhandled.length + missing.length > 0 ||
    files.some((file) => file.failure) ||
    tests.some((test) => isProblem(test.status))

  const signalCode = killed ? undefined : stop && STOPS[stop].exitCode
  const rules: [applies: boolean, RunStatus, exitCode: number][] = [
    [signalCode !== undefined, 'interrupted', signalCode ?? 0],
    [invalid.length > 0, 'error', 2],
    [flaky.length > 0 || tests.some((test) => test.status === 'failed'), 'failed', 1],
    [unreliable, 'error', 2],
    [true, 'passed', 0],
  ]
  const [, status, exitCode] = rules.find(([applies]) => applies)!

  const complete =
    !killed &&
    stopped.length + facts.failures.length + unhandled.length + missing.length === 0 &&
    files.every((file) => !file.failure) &&
    tests.every((test) => test.status === 'failed' || !isProblem(test.status))
  const failure = combineFailures([...stopped, ...invalid, ...unhandled, ...flakyFailure(flaky), ...missing])
  return { status, exitCode, complete, ...(failure && { failure }) }
}

/** Whether an exit code of 2 stands even when the runner's unit tests failed too. */
export function outranksUnitFailure({ status, failure }: Result): boolean {
  const yields = !failure || failure.class === 'test_error' || failure.class === 'evidence_incomplete'
  return status === 'interrupted' || (status === 'error' && !yields)
}

/** Ways in which a run would look green while proving less than it was asked to. */
function misuse({ started, narrowed, files, failures, stop, killed }: Facts, tests: TestResult[]): Failure[] {
  const found: Failure[] = []
  const [location] = narrowed?.only ?? []
  if (location && started.rules.forbidOnly) {
    const message = `.only is not allowed while CI is set. Remove it from ${formatLocation(location)}.`
    found.push({ class: 'usage', message, location })
  }

  for (const { status, ending, testId, location: at } of tests) {
    if (status !== 'skipped' || !ending.notRun) continue
    const message = `Skipping "${testId}" would waive the required host check ${ending.notRun.join(', ')}. Run the test, or narrow the check's \`tests\` pattern.`
    found.push({ class: 'usage', message, location: at })
  }

  const cutShort = killed || (stop !== undefined && stop !== 'bail')
  const explained = cutShort || failures.length > 0 || files.some((file) => file.failure)
  if (!explained && !started.selection.shard && tests.every((test) => test.status === 'skipped')) {
    const why = tests.length > 0 ? 'every selected test was skipped' : 'nothing matched the selection'
    found.push({ class: 'usage', message: `No test ran: ${why}.` })
  }
  return found
}

function flakyFailure(flaky: TestResult[]): Failure[] {
  if (flaky.length === 0) return []
  const ids = flaky.map((test) => `\n  ${test.testId}`).join('')
  const message = `failOnFlaky is set, and ${plural(flaky.length, 'test')} passed only on a retry:${ids}`
  return [{ class: 'check_failed', message }]
}
