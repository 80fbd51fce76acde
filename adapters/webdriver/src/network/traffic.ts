import type { ContextObserver } from '@proofrun/core'
import type { Bodies } from './bodies.ts'
import { Exchange } from './exchange.ts'
import type { NetworkEvent, ResponseEvent } from './protocol.ts'

interface Open {
  exchange: Exchange
  page: string
  update: ReturnType<ContextObserver['request']>
}

type Emit = (page: string, event: string, payload: unknown) => void

/** A challenge may yet get credentials, and Chromium can start a response with the status of the step before. */
const UNSURE = new Set([301, 302, 303, 307, 308, 401])

const keyOf = ({ request, redirectCount }: NetworkEvent, back = 0): string =>
  `${request.request} ${redirectCount - back}`

/** Turns the network events of one context into its records and its public events. */
export class Traffic {
  readonly #observer: ContextObserver
  readonly #bodies: Bodies
  readonly #emit: Emit
  /** Those that have not ended, and redirects until their next step begins. */
  readonly #open = new Map<string, Open>()
  /** `postData()` cannot wait, so a request is told of once its body is read, and later events keep their order. */
  #told: Promise<unknown> = Promise.resolve()

  constructor(observer: ContextObserver, bodies: Bodies, emit: Emit) {
    this.#observer = observer
    this.#bodies = bodies
    this.#emit = emit
  }

  /** Undefined for what is no new request of the page: one that is known already, or the browser's own. */
  began(event: NetworkEvent, page: string): Exchange | undefined {
    const { url } = event.request
    if (this.#open.has(keyOf(event)) || !/^(?:https?|file):/.test(url)) return undefined
    if (url.endsWith('/favicon.ico') && event.navigation === null) return undefined
    const previous = this.#open.get(keyOf(event, 1))?.exchange
    if (previous?.hasEnded) this.#open.delete(keyOf(event, 1))
    const exchange = new Exchange(event, previous, () => this.#bodies.received(event))
    const { request } = exchange
    const record = { method: request.method(), url: request.url(), resourceType: request.resourceType() }
    this.#open.set(keyOf(event), { exchange, page, update: this.#observer.request(record) })
    const read = this.#bodies.sent(event)
    this.#told = this.#told.then(async () => (exchange.sentBody = await read))
    this.#tell(page, 'request', request)
    return exchange
  }

  /** Resolves when listeners have heard of all that has happened so far. */
  told(): Promise<unknown> {
    return this.#told
  }

  answered(event: ResponseEvent, isFinal = false): void {
    const open = this.#open.get(keyOf(event))
    if (!open || open.exchange.response || (UNSURE.has(event.response.status) && !isFinal)) return
    open.update({ status: event.response.status })
    this.#tell(open.page, 'response', open.exchange.answer(event.response))
  }

  ended(event: ResponseEvent | (NetworkEvent & { errorText: string })): void {
    if ('errorText' in event) return this.#end(keyOf(event), event.errorText)
    this.answered(event, true)
    this.#end(keyOf(event))
  }

  pageClosed(closed: string): void {
    for (const [key, { page, exchange }] of this.#open) {
      if (page !== closed) continue
      this.#open.delete(key)
      if (!exchange.hasEnded) exchange.end('The page closed.')
    }
  }

  #end(key: string, error?: string): void {
    const open = this.#open.get(key)
    if (!open || open.exchange.hasEnded) return
    const { exchange, page, update } = open
    if (!exchange.response?.headers().location) this.#open.delete(key)
    if (error !== undefined) update({ error })
    exchange.end(error)
    this.#tell(page, error === undefined ? 'requestfinished' : 'requestfailed', exchange.request)
  }

  #tell(...told: Parameters<Emit>): void {
    this.#told = this.#told.then(() => this.#emit(...told))
  }
}
