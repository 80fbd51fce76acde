import { isProofrunError, outcomeOf, type ProofrunError } from '@proofrun/results'
import { type Attempt, SkipSignal } from '../attempt/attempt.ts'

/**
 * Commands check for a loss themselves. This is for the test's own code, which can fail on what a dying browser
 * told it: an event, a value, or a call to a native object.
 */
export async function lossBehind(errors: unknown[], attempt: Attempt): Promise<ProofrunError | undefined> {
  const [cause] = errors
  if (errors.length === 0 || cause instanceof SkipSignal) return undefined
  if (isProofrunError(cause) && outcomeOf({ class: cause.failureClass, message: '' }).status === 'error')
    return undefined
  for (const session of new Set([...attempt.pages].map((tab) => tab.session))) {
    if (await session.isLost('slight')) return session.lossError()
  }
  return undefined
}
