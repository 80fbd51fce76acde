/** Taken before any test runs, so Proofrun's waits and durations are real whatever a test fakes. */
export const realTimers = {
  setTimeout,
  clearTimeout,
  setInterval,
  clearInterval,
  setImmediate,
  clearImmediate,
  queueMicrotask,
  Date,
  performance,
}

export const epochNow: () => number = Date.now
export const now: () => number = performance.now.bind(performance)

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Calls `action` after `ms`, unless the returned function is called first. */
export function after(ms: number, action: () => void): () => void {
  const timer = realTimers.setTimeout(action, Math.min(ms, LONGEST_TIMER_MS))
  return () => realTimers.clearTimeout(timer)
}

/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts. */
export function abortable<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

export const LATE = Symbol('late')

/** Settles as `work` does, or gives `LATE` after `ms`. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value | typeof LATE> {
  return new Promise((resolve, reject) => {
    const cancel = after(ms, () => resolve(LATE))
    work.then(resolve, reject).finally(cancel)
  })
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let cancel: () => void
  const slept = new Promise<void>((resolve) => (cancel = after(ms, resolve)))
  return signal ? abortable(slept, signal).finally(() => cancel()) : slept
}

/** A time limit that starts now. A limit of 0 never passes. */
export class Deadline {
  readonly #startedAt = now()
  readonly limitMs: number

  constructor(limitMs: number) {
    this.limitMs = limitMs
  }

  get elapsedMs(): number {
    return now() - this.#startedAt
  }

  get remainingMs(): number {
    return this.limitMs === 0 ? Infinity : Math.max(0, this.limitMs - this.elapsedMs)
  }

  /** What is left, in the form that drivers take: 0 means no limit. */
  get timeout(): number {
    return this.limitMs === 0 ? 0 : Math.max(1, Math.ceil(this.remainingMs))
  }
}
