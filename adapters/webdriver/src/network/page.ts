import {
  after,
  type ConsoleMessage,
  LATE,
  matchesUrl,
  type PageCommands,
  type Predicate,
  type Request,
  type Response,
  type Waiting,
  within,
} from '@proofrun/core'
import { bounded } from '../bounded.ts'
import { Fault } from '../fault.ts'
import { Events } from '../page/events.ts'
import type { Exchange } from './exchange.ts'
import type { Routes } from './routes.ts'

/** As many as Playwright's pages keep. */
const KEPT = { console: 200, pageerror: 200, request: 100 }
/** A navigation can be reported as done before its response is. */
const RESPONSE_LIMIT_MS = 5000
const IDLE_MS = 500

/** The console and the requests of one page, with its frames and workers. */
export class PageNetwork {
  readonly events = new Events()
  readonly routes: Routes
  readonly commands: Partial<PageCommands>
  readonly #baseURL: string | undefined
  readonly #unfinished = new Set<Exchange>()
  /** The last step of each of the page's own navigations, by its id. */
  readonly #navigations = new Map<string, Exchange>()

  constructor(
    routes: Routes,
    baseURL: string | undefined,
    setExtraHTTPHeaders: PageCommands['setExtraHTTPHeaders'],
  ) {
    this.routes = routes
    this.#baseURL = baseURL
    const messages = this.#keep<ConsoleMessage>('console')
    const errors = this.#keep<Error>('pageerror')
    const requests = this.#keep<Request>('request')
    this.commands = {
      ...routes.commands,
      setExtraHTTPHeaders,
      consoleMessages: async () => [...messages],
      pageErrors: async () => [...errors],
      requests: async () => [...requests],
      clearConsoleMessages: async () => void messages.splice(0),
      clearPageErrors: async () => void errors.splice(0),
      waitForRequest: (match, options) => this.#next('request', match, options),
      waitForResponse: (match, options) => this.#next('response', match, options),
    }
  }

  /** `isOwn` is false for the request of a frame. */
  began(exchange: Exchange, isOwn: boolean): void {
    const { navigation } = exchange.event
    if (isOwn && navigation !== null) this.#navigations.set(navigation, exchange)
    // A stream of server events never ends.
    if (exchange.request.headers().accept === 'text/event-stream') return
    this.#unfinished.add(exchange)
    this.events.emit('load changed')
    void exchange.ended.then(() => this.#unfinished.delete(exchange) && this.events.emit('load changed'))
  }

  /** Null for a navigation that made no request. */
  async responseOf(navigation: string | undefined): Promise<Response | null> {
    const answered = this.#navigations.get(navigation ?? '')?.request.response()
    const response = answered ? await within(RESPONSE_LIMIT_MS, answered) : null
    return response === LATE ? null : response
  }

  /** Waits until no request has been under way for half a second. */
  async idle(waiting: Waiting): Promise<void> {
    let cancel: (() => void) | undefined
    await this.#wait<void>(waiting, (resolve) => {
      const restart = (): void => {
        cancel?.()
        if (this.#unfinished.size === 0) cancel = after(IDLE_MS, resolve)
      }
      restart()
      return this.events.on('load changed', restart)
    }).finally(() => cancel?.())
  }

  #keep<Payload>(event: keyof typeof KEPT): Payload[] {
    const kept: Payload[] = []
    this.events.on(event, (payload) => kept.push(payload as Payload) > KEPT[event] && kept.shift())
    return kept
  }

  #next<Payload extends Request | Response>(
    event: string,
    match: string | RegExp | Predicate<Payload>,
    waiting?: Waiting,
  ): Promise<Payload> {
    const test = async (payload: Payload): Promise<boolean> =>
      typeof match === 'function' ? match(payload) : matchesUrl(match, payload.url(), this.#baseURL)
    return this.#wait(waiting, (resolve, reject) =>
      this.events.on(event, (payload) => {
        test(payload as Payload).then((isIt) => isIt && resolve(payload as Payload), reject)
      }),
    )
  }

  /** `listen` returns the way to stop. */
  #wait<Value>(
    waiting: Waiting | undefined,
    listen: (resolve: (value: Value) => void, reject: (error: unknown) => void) => () => void,
  ): Promise<Value> {
    let stops: (() => void)[]
    const seen = new Promise<Value>((resolve, reject) => {
      stops = [
        listen(resolve, reject),
        this.events.on('close', () => reject(new Fault('closed', 'The page is closed.'))),
      ]
    })
    return bounded(seen, waiting).finally(() => stops.forEach((stop) => stop()))
  }
}
