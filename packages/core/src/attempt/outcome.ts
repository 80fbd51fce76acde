import { combineFailures, type Failure, type Outcome, outcomeOf } from '@proofrun/results'
import type { Attempt } from './attempt.ts'

const isAssertion = (failure: Failure): boolean =>
  failure.class === 'check_failed' || failure.class === 'evaluation_failed'

/** The failures that count against an attempt. `test.fail` excuses its body's failed assertions and nothing else. */
export function unexcused({ failures, expectsFailure, bodyFailures }: Attempt): Failure[] {
  return expectsFailure
    ? failures.filter((failure) => !isAssertion(failure) || !bodyFailures.has(failure))
    : failures
}

export function outcomeOfAttempt(attempt: Attempt): Outcome {
  const { cleanupFailures, skipReason, checkId } = attempt
  const cleanup = cleanupFailures.length > 0 && { cleanupFailures }
  const failure = combineFailures(unexcused(attempt)) ?? cleanupFailures[0]
  if (failure) {
    const outcome = outcomeOf(failure)
    return {
      ...outcome,
      ending: { ...outcome.ending, ...(checkId !== undefined && { checkId }) },
      ...cleanup,
    }
  }
  if (skipReason !== undefined) return { status: 'skipped', ending: { kind: 'skipped' }, skipReason }
  return {
    status: 'passed',
    ending: { kind: 'passed' },
    ...(attempt.expectsFailure && { expectedFailure: true }),
  }
}

/** Another try could repeat an action that may have happened, or could only end the same way. */
const NEVER_RETRIED = new Set<Failure['class']>(['outcome_unknown', 'interrupted', 'usage', 'unsupported'])

export function mayRetry(attempt: Attempt): boolean {
  const failures = [...unexcused(attempt), ...attempt.cleanupFailures]
  return (
    failures.length > 0 &&
    !attempt.host.stopSignal.aborted &&
    !failures.some((failure) => NEVER_RETRIED.has(failure.class))
  )
}
