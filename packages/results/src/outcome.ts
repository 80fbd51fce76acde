import type { Failure, FailureClass } from './schema/failure.ts'
import type { Ending, Outcome, TestStatus } from './schema/records.ts'

const RULES: Record<FailureClass, [TestStatus, Ending['kind']]> = {
  check_failed: ['failed', 'assertion_failed'],
  host_check_failed: ['failed', 'required_check_failed'],
  evaluation_failed: ['failed', 'required_check_failed'],
  not_found: ['failed', 'action_failed'],
  ambiguous: ['failed', 'action_failed'],
  not_actionable: ['failed', 'action_failed'],
  timeout: ['failed', 'timed_out'],
  test_error: ['failed', 'test_error'],
  no_assertions: ['failed', 'test_error'],
  not_awaited: ['failed', 'test_error'],
  concurrent_commands: ['failed', 'test_error'],
  session_lost: ['error', 'crashed'],
  outcome_unknown: ['error', 'outcome_unknown'],
  setup_failed: ['error', 'setup_failed'],
  cleanup_failed: ['error', 'cleanup_failed'],
  unsupported: ['error', 'action_failed'],
  usage: ['error', 'test_error'],
  interrupted: ['error', 'cancelled'],
  reporting_failed: ['error', 'check_error'],
  evaluation_error: ['error', 'evaluation_error'],
  evaluation_inconclusive: ['inconclusive', 'inconclusive'],
  collection_failed: ['error', 'setup_failed'],
  evidence_incomplete: ['error', 'check_error'],
}

/** The outcome of an attempt whose first failure is this one. */
export function outcomeOf(failure: Failure): Outcome {
  const [status, kind] = RULES[failure.class]
  return { status, ending: { kind }, failure }
}

export function notRunOutcome(cause: Failure): Outcome {
  return { status: 'not_run', ending: { kind: 'not_run' }, failure: cause }
}

/** The first failure, carrying the later ones in `details.also`. */
export function combineFailures(failures: readonly Failure[]): Failure | undefined {
  const [first, ...rest] = failures.flatMap(splitFailure)
  return first && rest.length > 0 ? { ...first, details: { ...first.details, also: rest } } : first
}

/** The reverse of `combineFailures`. */
export function splitFailure(failure: Failure | undefined): Failure[] {
  if (!failure?.details?.also) return failure ? [failure] : []
  const { details: combined, ...first } = failure
  const { also = [], ...details } = combined
  return [Object.keys(details).length > 0 ? { ...first, details } : first, ...also]
}

/** Every failure of an attempt, the primary one first. */
export function failuresOf({ failure, cleanupFailures = [] }: Outcome): Failure[] {
  const repeated = failure?.class === 'cleanup_failed' && failure.message === cleanupFailures[0]?.message
  return [...splitFailure(failure), ...cleanupFailures.slice(repeated ? 1 : 0)]
}

export function isProblem(status: TestStatus): boolean {
  return status !== 'passed' && status !== 'skipped'
}
