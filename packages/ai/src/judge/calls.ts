import { abortable, LATE, Locks, within } from '@proofrun/core'
import { formatDuration, messageOf, plural, ProofrunError, truncate } from '@proofrun/results'
import type { AiSettings } from '../config.ts'
import type { Reply } from './asker.ts'

const MESSAGE_LIMIT = 1000

/** One request to a model or a judge function. */
export interface Request {
  /** The subject of a sentence: "The judge". */
  who: string
  send: (signal: AbortSignal) => Promise<Reply>
  signal: AbortSignal
  /** 0 is no limit. Waiting for a turn does not count. */
  limitMs: number
  mask: (text: string) => string
  /** Called if it is really sent. */
  onCall: () => void
}

async function sendInTime({ who, send, signal, limitMs, mask }: Request): Promise<Reply> {
  const lapse = new AbortController()
  const sending = send(AbortSignal.any([signal, lapse.signal]))
  const reply = await within(limitMs || Infinity, abortable(sending, signal)).catch((error: unknown) => {
    signal.throwIfAborted()
    // Only the message: a provider's error carries the whole request.
    const status = (error as { statusCode?: unknown } | undefined)?.statusCode
    const cause = truncate(mask(messageOf(error)), MESSAGE_LIMIT)
    const message = `${who} gave no answer${typeof status === 'number' ? ` (HTTP ${status})` : ''}: ${cause}`
    throw new ProofrunError('evaluation_error', message)
  })
  if (reply !== LATE) return reply
  const message = `${who} gave no answer within ${formatDuration(limitMs)} (timeouts.ai, or the call's \`timeout\`).`
  const error = new ProofrunError('evaluation_error', message)
  lapse.abort(error)
  throw error
}

type Limits = Pick<AiSettings['config'], 'maxCalls' | 'concurrency'>

/** Keeps the calls of all the workers of a run within its budget and concurrency. */
export class Calls {
  readonly #locks: Locks
  readonly #limits: Limits
  /** Calls are numbered, and all below this number are known to be spent. */
  #next = 0

  constructor(tempDir: string, limits: Limits) {
    this.#locks = new Locks(tempDir)
    this.#limits = limits
  }

  /** Rejects with `evaluation_error` when nothing came back. */
  make(request: Request): Promise<Reply> {
    const turn = { signal: request.signal, holders: this.#limits.concurrency }
    return this.#locks.hold('model', turn, () => {
      this.#spend(request.who)
      request.onCall()
      return sendInTime(request)
    })
  }

  #spend(who: string): void {
    const { maxCalls } = this.#limits
    if (maxCalls === undefined) return
    while (this.#next < maxCalls) if (this.#locks.claim(`call ${this.#next++}`)) return
    throw new ProofrunError(
      'evaluation_error',
      `${who} was not asked: this run has spent its budget of ${plural(maxCalls, 'call')}. Raise ai.maxCalls, or pin more checks.`,
    )
  }
}
