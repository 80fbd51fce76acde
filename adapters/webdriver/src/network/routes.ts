import { matchesUrl, type RouteHandler, type Routing, type UrlMatch } from '@proofrun/core'

interface Entry {
  match: UrlMatch
  handler: RouteHandler
  timesLeft: number
}

function isSame(one: UrlMatch, other: UrlMatch): boolean {
  return one === other || (typeof one === 'object' && typeof other === 'object' && `${one}` === `${other}`)
}

/** The routes of one page or context. */
export class Routes {
  readonly commands: Pick<Routing, 'route' | 'unroute' | 'unrouteAll'>
  readonly #baseURL: string | undefined
  readonly #running = new Set<Promise<unknown>>()
  #entries: Entry[] = []

  /** `intercept` is called once. Ending it with the last route would let go of the requests that are held. */
  constructor(baseURL: string | undefined, intercept: () => Promise<unknown>) {
    this.#baseURL = baseURL
    let started: Promise<unknown> | undefined
    this.commands = {
      route: async (match, handler, { times = Infinity } = {}) => {
        this.#entries.unshift({ match, handler, timesLeft: times })
        await (started ??= intercept())
      },
      unroute: async (match, handler) => {
        this.#entries = this.#entries.filter(
          (entry) => !isSame(entry.match, match) || (handler ?? entry.handler) !== entry.handler,
        )
      },
      unrouteAll: async ({ behavior } = {}) => {
        this.#entries = []
        if (behavior === 'wait') await Promise.allSettled(this.#running)
      },
    }
  }

  covers(url: string): boolean {
    return this.#entries.some((entry) => this.#takes(entry, url))
  }

  /** The handlers whose turn it is, newest first. `url` is read anew for each, as a handler may change it. */
  *handlersFor(url: () => string): Generator<RouteHandler> {
    for (const entry of this.#entries.slice()) {
      if (!this.#entries.includes(entry) || !this.#takes(entry, url())) continue
      entry.timesLeft--
      yield (route, request) => {
        const run = Promise.resolve(entry.handler(route, request))
        this.#running.add(run)
        return run.finally(() => this.#running.delete(run))
      }
    }
  }

  #takes({ match, timesLeft }: Entry, url: string): boolean {
    return timesLeft > 0 && matchesUrl(match, url, this.#baseURL)
  }
}
