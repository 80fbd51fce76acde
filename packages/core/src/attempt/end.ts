import type { Outcome } from '@proofrun/results'
import { closeContexts, closeGatedContexts } from '../browser/session.ts'
import { type Attempt, blame } from './attempt.ts'
import { outcomeOfAttempt } from './outcome.ts'

function announcePass(attempt: Attempt): void {
  try {
    for (const extension of attempt.host.extensions) extension.afterPass?.(attempt)
  } catch (error) {
    attempt.fail(blame(error, 'reporting_failed', 'The test passed, but what it learnt could not be kept'))
    throw error
  }
}

/** Closes what the attempt opened, and logs its outcome. `isLast` is for the last attempt of a file under its profile. */
export async function endAttempt(
  attempt: Attempt,
  reached: Outcome,
  { isLast = false } = {},
): Promise<Outcome> {
  const { host, id: attemptId, assertionCount, annotations, output, steps } = attempt
  let outcome = reached
  for (const extension of host.extensions) {
    await extension.beforeClose?.(attempt).catch((error: unknown) => {
      attempt.fail(blame(error, 'cleanup_failed', 'Clean-up failed'))
      outcome = outcomeOfAttempt(attempt)
    })
  }
  const known = attempt.failures.length
  await closeGatedContexts(attempt, isLast)
  await closeContexts(attempt.contexts)
  if (attempt.failures.length > known && outcome.status !== 'not_run') outcome = outcomeOfAttempt(attempt)
  attempt.hasEnded = true
  let diagnostics
  try {
    diagnostics = attempt.diagnostics.save()
    if (output.text) attempt.keep({ kind: 'output' }, output.text, 'txt')
    if (outcome.status === 'passed' && !outcome.expectedFailure) announcePass(attempt)
  } catch {
    // Saving has failed the attempt, with the reason.
    outcome = outcomeOfAttempt(attempt)
  }
  if (annotations.length > 0) {
    const texts = annotations.map(({ type, description }) => ({
      // oxlint-disable-next-line typescript/no-unnecessary-type-conversion -- a JavaScript test can push anything
      type: host.secrets.mask(String(type)),
      description: description?.toString(),
    }))
    attempt.record({ annotations: texts })
  }
  host.emit({
    type: 'attempt.ended',
    attemptId,
    outcome,
    assertionCount,
    diagnostics,
    droppedSteps: steps.dropped,
  })
  for (const extension of host.extensions)
    if (extension.afterOutcome) await extension.afterOutcome(attempt, outcome)
  return outcome
}
