import { abortable, LATE, within } from '@proofrun/core'
import { formatDuration, messageOf, ProofrunError, sha256, truncate } from '@proofrun/results'
import type { JudgeRequest } from '../types.ts'
import type { Asker, Reply } from './asker.ts'

const MESSAGE_LIMIT = 1000

export interface Question extends JudgeRequest {
  /** 0 is no limit. */
  limitMs: number
  mask: (text: string) => string
  /** Called if the judge is really asked. */
  onCall: () => void
}

function keyOf({ criteria, evidence }: JudgeRequest): string {
  const contents = evidence.map(({ kind, text, image }) => [kind, image ? sha256(image) : text])
  return sha256(JSON.stringify([criteria, contents]))
}

async function askInTime(
  asker: Asker,
  { criteria, evidence, signal, limitMs, mask }: Question,
): Promise<Reply> {
  const lapse = new AbortController()
  const asking = asker.ask({ criteria, evidence, signal: AbortSignal.any([signal, lapse.signal]) })
  const reply = await within(limitMs || Infinity, abortable(asking, signal)).catch((error: unknown) => {
    signal.throwIfAborted()
    // Only the message: a provider's error carries the whole request.
    const status = (error as { statusCode?: unknown } | undefined)?.statusCode
    const cause = truncate(mask(messageOf(error)), MESSAGE_LIMIT)
    const message = `The judge gave no answer${typeof status === 'number' ? ` (HTTP ${status})` : ''}: ${cause}`
    throw new ProofrunError('evaluation_error', message)
  })
  if (reply !== LATE) return reply
  const message = `The judge gave no answer within ${formatDuration(limitMs)} (timeouts.ai, or the check's \`timeout\`).`
  const error = new ProofrunError('evaluation_error', message)
  lapse.abort(error)
  throw error
}

/**
 * What a judge replied during one run. Asking again until it says yes would prove nothing, so even an
 * unusable reply is final. A question that got no reply at all may be put again.
 */
export class Replies {
  readonly #replies = new Map<string, Promise<Reply | undefined>>()

  /** A reply that was given before comes back with no tokens, since none were spent. */
  async obtain(asker: Asker, question: Question): Promise<Reply> {
    const key = keyOf(question)
    for (let earlier; (earlier = this.#replies.get(key));) {
      const reply = await abortable(earlier, question.signal)
      if (reply) return { ...reply, inputTokens: 0, outputTokens: 0 }
    }
    question.signal.throwIfAborted()
    question.onCall()
    const asking = askInTime(asker, question)
    this.#replies.set(
      key,
      asking.catch(() => void this.#replies.delete(key)),
    )
    return asking
  }
}
