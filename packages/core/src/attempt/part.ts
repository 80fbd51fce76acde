import { formatDuration, ProofrunError, usageError } from '@proofrun/results'
import { setMaxListeners } from 'node:events'
import type { CallSite } from '../source/sources.ts'
import { abortable, after, now, within } from '../timers.ts'
import type { Attempt } from './attempt.ts'
import { type Call, placeError } from './command.ts'
import { inScope, type Scope } from './scope.ts'

/** How long stopped commands get to say whether their input was sent. */
const DRAIN_MS = 1000

const echoes = new WeakSet<object>()

/** Whether a stray rejection only says that a test was cut short, which has failed that test already. */
export function isEcho(error: unknown): boolean {
  return echoes.has(error as object)
}

export interface PartOptions {
  /** The subject of a sentence: "The test", "The afterEach hook". */
  name: string
  timeoutMs: number
  /** The config key that sets the limit. */
  setting: string
  /** Clean-up goes on after the run was told to stop. */
  survivesStop?: boolean
}

/** A stretch of an attempt with its own time limit: the test itself, a hook, one clean-up. */
export class Part {
  readonly attempt: Attempt
  /** Commands that are unfinished or that nobody has awaited yet. */
  readonly calls = new Set<Call>()
  /** Where `expect(…)` was called and no matcher has followed yet. */
  readonly unmatched = new Set<CallSite>()
  readonly #options: PartOptions
  readonly #controller = new AbortController()
  #spentMs = 0
  #runningSince: number | undefined
  #pauses = 0
  #cancelTimers: (() => void)[] = []

  constructor(attempt: Attempt, options: PartOptions) {
    this.attempt = attempt
    this.#options = { ...options }
    setMaxListeners(0, this.signal)
  }

  /** Aborts when the part ends, for whatever reason. Code left over from it can then do nothing. */
  get signal(): AbortSignal {
    return this.#controller.signal
  }

  get timeoutMs(): number {
    return this.#options.timeoutMs
  }

  set timeoutMs(ms: number) {
    this.#options.timeoutMs = ms
    this.#setClock()
  }

  abort(reason: Error): void {
    const open = [...this.calls].findLast((call) => call.state === 'running')
    if (open && !this.signal.aborted) {
      reason.message += `\nIt was at: ${open.title}${open.progress ? `\n\n${open.progress()}` : ''}`
      placeError(reason, open.site)
    }
    this.#controller.abort(reason)
    this.#setClock()
  }

  /** Ends the calls that share a signal. If one of them may have sent input, the attempt fails. */
  async abandon(signal: AbortSignal, abort: () => void): Promise<void> {
    const open = [...this.calls].filter((call) => call.signal === signal && call.state === 'running')
    abort()
    for (const error of await this.#drain(open)) this.attempt.fail(error)
  }

  /** Waits for something that is not the test's own work, such as a browser starting, off the clock. */
  async untimed<Value>(work: Promise<Value>): Promise<Value> {
    this.#pauses++
    this.#setClock()
    try {
      return await abortable(work, this.signal)
    } finally {
      this.#pauses--
      this.#setClock()
    }
  }

  /** Runs the part's work. Gives what ended it badly, the cause first, and never rejects. */
  async run(work: () => unknown, scope: Omit<Scope, 'part'> = {}): Promise<unknown[]> {
    const { stopSignal } = this.attempt.host
    const stop = (): void =>
      this.abort(new ProofrunError('interrupted', (stopSignal.reason as Error).message))
    if (!this.#options.survivesStop) stopSignal.addEventListener('abort', stop)
    let errors: unknown[]
    try {
      if (stopSignal.aborted && !this.#options.survivesStop) stop()
      this.signal.throwIfAborted()
      this.#setClock()
      await abortable(
        inScope({ ...scope, part: this }, async () => work()),
        this.signal,
      )
      // Synchronous code can overrun the limit and return before the timer has had its turn.
      this.#setClock()
      if (this.timeoutMs > 0 && this.#spentMs > this.timeoutMs) throw this.#timeoutError()
      errors = [...this.#forgottenCalls(), ...this.#forgottenMatchers()]
    } catch (error) {
      errors = [error]
    }
    stopSignal.removeEventListener('abort', stop)
    const open = [...this.calls].filter((call) => call.state === 'running')
    this.#controller.abort(usageError(`${this.#options.name} has ended, so its fixtures no longer work.`))
    this.#setClock()
    if (errors.length > 0) echoes.add(this.signal.reason as Error)
    return [...errors, ...(await this.#drain(open))]
  }

  async #drain(open: Call[]): Promise<Error[]> {
    if (open.length > 0) await within(DRAIN_MS, Promise.all(open.flatMap((call) => call.settled ?? [])))
    return open.flatMap((call) => call.aftermath ?? [])
  }

  #forgottenCalls(): Error[] {
    return [...this.calls].flatMap((call) => {
      const forgotten = call.mustAwait
        ? !call.observed || call.state === 'running'
        : call.state === 'failed' || (call.pure && !call.observed)
      if (!forgotten) return []
      const problem = call.observed ? 'was still running when the test returned' : 'was never awaited'
      const message = `This call ${problem}, so its result could not count: ${call.title}\nPut \`await\` before it.`
      return [placeError(new ProofrunError('not_awaited', message), call.site)]
    })
  }

  #forgottenMatchers(): Error[] {
    const message = 'expect(…) checks nothing without a matcher. Add one, such as .toBe(true).'
    return [...this.unmatched].map((site) => placeError(new ProofrunError('test_error', message), site))
  }

  #timeoutError(): Error {
    const { name, timeoutMs, setting } = this.#options
    return new ProofrunError(
      'timeout',
      `${name} did not finish within ${formatDuration(timeoutMs)} (${setting}).`,
    )
  }

  #setClock(): void {
    for (const cancel of this.#cancelTimers.splice(0)) cancel()
    if (this.#runningSince !== undefined) this.#spentMs += now() - this.#runningSince
    this.#runningSince = this.#pauses === 0 && !this.signal.aborted ? now() : undefined
    if (this.#runningSince === undefined || this.timeoutMs === 0) return

    const remainingMs = Math.max(0, this.timeoutMs - this.#spentMs)
    const { host, id, test } = this.attempt
    const message = `${this.#timeoutError().message}\nIt blocked its thread, so its worker process was ended. Look for a loop that never awaits.`
    this.#cancelTimers = [
      after(remainingMs, () => this.abort(this.#timeoutError())),
      host.guard(remainingMs, id, { class: 'timeout', message, location: test.location }),
    ]
  }
}
