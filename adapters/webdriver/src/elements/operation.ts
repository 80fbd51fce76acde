import { abortable, Deadline, LATE, sleep, type Waiting, within } from '@proofrun/core'
import { isProofrunError, messageOf } from '@proofrun/results'
import { Fault } from '../fault.ts'
import { isPassing, Obstacle } from './engine.ts'

const PAUSES_MS = [0, 20, 50, 100]
/** A call that is under way at the deadline gets this long to end. Core waits a little longer. */
const GRACE_MS = 1500

/** One command: its limits, and what it knows when it fails. */
export class Operation {
  readonly #deadline: Deadline
  readonly #signal: AbortSignal | undefined
  #obstacle: string | undefined
  #isSent = false
  #isOver = false

  constructor({ timeout = 0, signal }: Waiting) {
    this.#deadline = new Deadline(timeout)
    this.#signal = signal
  }

  /** Repeats `attempt` while it meets obstacles, but never once input may have left. */
  until<Value>(attempt: (tries: number) => Promise<Value>): Promise<Value> {
    return this.looking(attempt, () => !this.#isSent)
  }

  /** The same for an attempt that sends nothing, which may follow input. */
  async looking<Value>(attempt: (tries: number) => Promise<Value>, mayRepeat = () => true): Promise<Value> {
    for (let tries = 0; ; tries++) {
      try {
        return await attempt(tries)
      } catch (error) {
        if (!mayRepeat() || !isPassing(error)) throw error
        if (error instanceof Obstacle) this.#obstacle = error.message
      }
      await sleep(Math.min(PAUSES_MS[tries] ?? 100, this.#deadline.remainingMs), this.#signal)
      this.#check()
    }
  }

  /** To be called before each piece of input. */
  willSend(): void {
    this.#check()
    this.#isSent = true
  }

  /** The input is known not to have reached the page. */
  wasNotSent(): void {
    this.#isSent = false
  }

  /** Input that the engine gives. It objects before it changes anything. */
  async send<Value>(input: () => Promise<Value>): Promise<Value> {
    const wasSent = this.#isSent
    this.willSend()
    try {
      return await input()
    } catch (error) {
      if (error instanceof Obstacle) this.#isSent = wasSent
      throw error
    }
  }

  async run<Value>(work: (operation: Operation) => Promise<Value>): Promise<Value> {
    try {
      const bounded = within(this.#deadline.remainingMs + GRACE_MS, work(this))
      const value = await (this.#signal ? abortable(bounded, this.#signal) : bounded)
      if (value === LATE) throw new Fault('timeout', 'The page did not answer.')
      return value
    } catch (error) {
      if (isProofrunError(error) && !this.#signal?.aborted) throw error
      const kind = error instanceof Fault ? error.kind : 'other'
      throw new Fault(kind, messageOf(error), { inputMayBeSent: this.#isSent, obstacle: this.#obstacle })
    } finally {
      this.#isOver = true
    }
  }

  #check(): void {
    this.#signal?.throwIfAborted()
    if (this.#isOver || this.#deadline.remainingMs === 0) throw new Fault('timeout', 'The time ran out.')
  }
}

export const operate = <Value>(
  options: Waiting | undefined,
  work: (operation: Operation) => Promise<Value>,
) => new Operation(options ?? {}).run(work)

export const retrying = <Value>(
  options: Waiting | undefined,
  attempt: () => Promise<Value>,
): Promise<Value> => operate(options, (operation) => operation.until(attempt))
