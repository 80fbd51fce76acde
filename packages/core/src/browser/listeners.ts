import { formatDuration, ProofrunError, usageError } from '@proofrun/results'
import type { Call } from '../attempt/command.ts'
import { suggest } from '../suggest.ts'
import { abortable, LATE, within } from '../timers.ts'
import type { ContextEvents, PageEvents, Predicate } from './types/events.ts'

type Listener = (payload: never) => unknown
type Listen = (event: never, listener: (payload: unknown) => void) => () => void

interface Entry {
  event: string
  key: unknown
  deliver: (payload: unknown) => void
  stop?: () => void
}

const SHARED = [
  'close',
  'console',
  'dialog',
  'request',
  'requestfailed',
  'requestfinished',
  'response',
] as const
export const CONTEXT_EVENTS = [...SHARED, 'page'] satisfies (keyof ContextEvents)[]
export const PAGE_EVENTS = [
  ...SHARED,
  'crash',
  'domcontentloaded',
  'download',
  'filechooser',
  'load',
  'pageerror',
  'popup',
] satisfies (keyof PageEvents)[]

/** The listeners of one page or context. They can be added before it has opened. */
export class Listeners {
  readonly #events: readonly string[]
  readonly #toPublic: (event: string, payload: unknown) => unknown
  readonly #entries = new Set<Entry>()
  #listen: Listen | undefined

  constructor(events: readonly string[], toPublic: (event: string, payload: unknown) => unknown) {
    this.#events = events
    this.#toPublic = toPublic
  }

  connect(listen: Listen): void {
    this.#listen = listen
    for (const entry of this.#entries) this.#start(entry)
  }

  /** `key` is what `remove` knows it by. */
  add(event: string, listener: Listener, key: unknown = listener): void {
    if (!this.#events.includes(event)) {
      throw usageError(
        `There is no event "${event}".${suggest(event, this.#events)} The driver's own events are on native().`,
      )
    }
    const entry = {
      event,
      key,
      deliver: (payload: unknown) => listener(this.#toPublic(event, payload) as never),
    }
    this.#start(entry)
    this.#entries.add(entry)
  }

  remove(event?: string, key?: unknown): void {
    for (const entry of this.#entries) {
      if ((event ?? entry.event) !== entry.event || (key ?? entry.key) !== entry.key) continue
      this.#entries.delete(entry)
      entry.stop?.()
    }
  }

  /** Listens from now, though the time limit starts only once `opened` has resolved. */
  async next(
    call: Call,
    event: string,
    predicate: Predicate<never> | undefined,
    limitMs: number,
    opened: () => Promise<unknown>,
  ): Promise<unknown> {
    const seen = new Promise((resolve, reject) => {
      const test = async (payload: never): Promise<unknown> =>
        (!predicate || (await predicate(payload))) && resolve(payload)
      this.add(event, (payload) => test(payload).catch(reject), call)
      if (event === 'close') return
      this.add(
        'close',
        () => reject(new ProofrunError('test_error', `It closed during ${call.title}.`)),
        call,
      )
    })
    const ready = opened().then(() => (limitMs === 0 ? seen : within(limitMs, seen)))
    try {
      const payload = await abortable(Promise.race([ready, seen]), call.signal)
      if (payload !== LATE) return payload
      throw new ProofrunError('timeout', `${call.title} saw no such event within ${formatDuration(limitMs)}.`)
    } finally {
      this.remove(undefined, call)
    }
  }

  #start(entry: Entry): void {
    entry.stop = this.#listen?.(entry.event as never, entry.deliver)
  }
}
