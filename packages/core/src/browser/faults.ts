import { type FailureClass, formatDuration, isProofrunError, ProofrunError } from '@proofrun/results'
import type { Call } from '../attempt/command.ts'
import type { Session } from './session.ts'

/** Names that transformers put into functions, and that a page does not have. */
const TRANSFORMED =
  /\b(?:cov_\w+|__vi_import_\d+__|__vite_ssr_\w+|__name|__awaiter|_\w+|\w+_\d+) is not defined/

export interface Circumstances {
  /** The command sends input, which must never be sent twice. */
  input?: boolean
  /** The command is about an element that was there. */
  element?: boolean
  limitMs?: number
}

export function unsupported(session: Session, what: string): ProofrunError {
  const { name, browserName } = session.browsers.driver
  return new ProofrunError('unsupported', `The ${name} driver cannot do this on ${browserName}: ${what}`)
}

export function outcomeUnknown(call: Call, reason: string): ProofrunError {
  const message = `${call.title} was sent, but its effect is unknown: ${reason}\nIt may have reached the app, so neither it nor the test is repeated.`
  return new ProofrunError('outcome_unknown', message)
}

/** Gives a driver's error its failure class and a message of ours. */
export async function explain(
  error: unknown,
  session: Session,
  call: Call,
  { input, element, limitMs }: Circumstances = {},
): Promise<unknown> {
  if (isProofrunError(error)) return error
  const { kind, message, obstacle, inputMayBeSent } = session.browsers.driver.explain(error)
  const sent = input && inputMayBeSent
  const within = limitMs === undefined ? '' : ` within ${formatDuration(limitMs)}`
  const fail = (failureClass: FailureClass, text: string): ProofrunError =>
    new ProofrunError(failureClass, `${call.title} ${text}`)

  const doubt =
    kind === 'closed' || kind === 'navigated' || (kind === 'refused' && !element) ? 'strong' : 'slight'
  // Should the test be cut short while the browser is asked, its input still counts as sent.
  if (sent) call.aftermath = call.place(outcomeUnknown(call, 'it was cut short.'))
  const isLost = await session.isLost(doubt, call.scope.part)
  call.aftermath = undefined
  if (isLost) return call.failTest(sent ? outcomeUnknown(call, `${session.lost}.`) : session.lossError())
  switch (kind) {
    case 'closed':
      return fail('test_error', 'could not finish, because its page is closed.')
    case 'timeout':
      if (sent) return call.failTest(outcomeUnknown(call, `the page did not settle${within}.`))
      if (element)
        return fail(
          'not_actionable',
          `could not be done${within}: ${obstacle ?? 'the element never became ready'}.`,
        )
      return fail('timeout', `did not finish${within}.`)
    case 'ambiguous':
      return fail('ambiguous', `needs one element, but several match.\n${message}`)
    case 'refused':
      return fail('not_actionable', `failed: ${message}`)
    default: {
      const hint = /ReferenceError/.test(message)
        ? `\nThe function runs in the page, so it cannot use the test's variables or imports. Pass them as its argument.${TRANSFORMED.test(message) ? ' This name was put in by a transformer or by coverage: exclude the file from those, or pass the code as a string.' : ''}`
        : ''
      return fail('test_error', `failed: ${message}${hint}`)
    }
  }
}
