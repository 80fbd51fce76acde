import { stripVTControlCharacters } from 'node:util'
import {
  type FailureClass,
  formatDuration,
  isProofrunError,
  messageOf,
  ProofrunError,
} from '@proofrun/results'
import { SkipSignal } from '../attempt/attempt.ts'
import type { Call } from '../attempt/command.ts'
import { inScope } from '../attempt/scope.ts'
import { abortable, Deadline, LATE, sleep, within } from '../timers.ts'

export interface RetryOptions {
  timeout?: number
  /** Pauses between tries, in milliseconds. The last repeats. */
  intervals?: number[]
}

const INTERVALS = [100, 250, 500, 1000]
/** Another try would repeat input that may have been sent, or could only end the same way. */
const FINAL = new Set<FailureClass>([
  'outcome_unknown',
  'session_lost',
  'setup_failed',
  'usage',
  'not_awaited',
  'unsupported',
  'evaluation_error',
])

/** Tries `work` until it no longer throws. Behind `expect.poll` and `toPass`. */
export async function retry(
  call: Call,
  { timeout = 0, intervals }: RetryOptions,
  work: () => Promise<unknown>,
): Promise<void> {
  const deadline = new Deadline(timeout)
  const pauses = intervals?.length ? intervals : INTERVALS
  const lapse = new AbortController()
  const scope = { ...call.inner(true), signal: AbortSignal.any([call.signal, lapse.signal]) }
  let last = 'The first try had not finished.'
  call.progress = () => last
  for (let tries = 0; deadline.remainingMs > 0; tries++) {
    try {
      if ((await abortable(within(deadline.remainingMs, inScope(scope, work)), call.signal)) !== LATE) return
      break
    } catch (error) {
      if (
        call.signal.aborted ||
        error instanceof SkipSignal ||
        (isProofrunError(error) && FINAL.has(error.failureClass))
      )
        throw error
      last = stripVTControlCharacters(messageOf(error))
    }
    await sleep(Math.min(pauses[tries] ?? pauses.at(-1)!, deadline.remainingMs), call.signal)
  }
  const error = new ProofrunError(
    'check_failed',
    `${call.title} still failed after ${formatDuration(timeout)}.\n\n${last}`,
  )
  await call.scope.part.abandon(scope.signal, () => lapse.abort(error))
  throw error
}
