import {
  type Capture,
  type ConsoleRecord,
  type Diagnostics as Captures,
  type NetworkRecord,
  truncate,
} from '@proofrun/results'
import type { ContextObserver } from '../ports/driver.ts'
import { now } from '../timers.ts'
import type { Attempt } from './attempt.ts'

const RECORD_LIMIT = 1000
const TEXT_LIMIT = 4000
/** The user and password of a URL. The colon of a secret's marker does not end the user. */
const CREDENTIALS = /(:\/\/(?:[^\s/?#"<>:]|(?<=\[secret):)*)(?<!\[secret):[^\s/?#"<>]+@/g

/** Errors have a limit of their own, so that a chatty page cannot crowd them out. */
class Capped<Entry> {
  readonly entries: Entry[] = []
  dropped = 0
  readonly #counts = { plain: 0, error: 0 }

  add(entry: Entry, isError: boolean): boolean {
    const kept = this.#counts[isError ? 'error' : 'plain']++ < RECORD_LIMIT
    if (kept) this.entries.push(entry)
    else this.dropped++
    return kept
  }
}

/** What the pages of one attempt logged and requested. */
export class Diagnostics implements Pick<ContextObserver, 'console' | 'request'> {
  readonly #attempt: Attempt
  readonly #startedAt = now()
  readonly #console = new Capped<ConsoleRecord>()
  readonly #network = new Capped<NetworkRecord>()
  /** Undefined until a page is used. `cut` is a browser that died while we listened. */
  listening: 'yes' | 'no' | 'cut' | undefined

  constructor(attempt: Attempt) {
    this.#attempt = attempt
  }

  get consoleRecords(): readonly ConsoleRecord[] {
    return this.#console.entries
  }

  get networkRecords(): readonly NetworkRecord[] {
    return this.#network.entries
  }

  console: ContextObserver['console'] = ({ level, text, url }) => {
    const record = {
      ...this.#origin(),
      level,
      text: this.#clean(text),
      ...(url && { url: this.#clean(url) }),
    }
    this.#console.add(record, level === 'error' || level === 'pageerror')
  }

  request: ContextObserver['request'] = (request) => {
    const record: NetworkRecord = { ...this.#origin(), ...request, url: this.#clean(request.url) }
    let kept = this.#network.add(record, false)
    return (update) => {
      Object.assign(record, update, { durationMs: this.#origin().atMs - record.atMs })
      if (record.error !== undefined) record.error = this.#clean(record.error)
      if (kept || (record.error === undefined && (record.status ?? 0) < 400)) return
      this.#network.dropped--
      kept = this.#network.add(record, true)
    }
  }

  stateOf(kind: 'console' | 'network'): Capture['state'] {
    if (this.listening === undefined) return 'disabled'
    if (this.listening === 'no') return 'unavailable'
    const { dropped } = kind === 'console' ? this.#console : this.#network
    return dropped > 0 || this.listening === 'cut' ? 'partial' : 'complete'
  }

  /** Saves both captures. Undefined for an attempt that used no browser. */
  save(): Captures | undefined {
    if (this.listening === undefined) return undefined
    return { console: this.#save('console', this.#console), network: this.#save('network', this.#network) }
  }

  #save(kind: 'console' | 'network', { entries, dropped }: Capped<unknown>): Capture {
    const capture = { state: this.stateOf(kind), count: entries.length, ...(dropped > 0 && { dropped }) }
    if (entries.length === 0) return capture
    // As bytes: the strings are masked already, and masking JSON text again could break its syntax.
    const path = this.#attempt.save(Buffer.from(JSON.stringify(entries)), 'json')
    this.#attempt.record({ evidence: [{ kind, path }] })
    return { ...capture, path }
  }

  #origin(): { step?: number; atMs: number } {
    return { step: this.#attempt.steps.latest, atMs: Math.round(now() - this.#startedAt) }
  }

  #clean(text: string): string {
    // Masked first, since a whole URL may be a secret.
    return truncate(this.#attempt.host.secrets.mask(text).replaceAll(CREDENTIALS, '$1:***@'), TEXT_LIMIT)
  }
}
