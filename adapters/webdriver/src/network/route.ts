import { STATUS_CODES } from 'node:http'
import type { DriverRequest, Route } from '@proofrun/core'
import { messageOf, ProofrunError, usageError } from '@proofrun/results'
import type { Bidi } from '../session/bidi.ts'
import { unsupported } from '../session/errors.ts'
import type { Changed, Exchange } from './exchange.ts'
import { fulfilmentOf, type Given, lowerCased } from './fulfilment.ts'
import { bytesOf, toHeaders } from './protocol.ts'
import type { Routes } from './routes.ts'

type Changes = Parameters<Route['continue']>[0]

/** The HTTP client writes these itself. */
const CLIENT_HEADERS = new Set(['accept-encoding', 'connection', 'content-length', 'cookie', 'host'])

function changedBy({ url, method, headers, postData }: Changes = {}): Changed {
  const isRaw = typeof postData === 'string' || Buffer.isBuffer(postData)
  return {
    ...(url !== undefined && { url }),
    ...(method !== undefined && { method }),
    ...(headers && { headers: lowerCased(headers) }),
    ...(postData !== undefined && { body: Buffer.from(isRaw ? postData : JSON.stringify(postData)) }),
  }
}

/** A request that the browser holds until a route has decided. */
export class HeldRequest {
  readonly #bidi: Bidi
  readonly #exchange: Exchange
  readonly #client: DriverRequest
  readonly #isFirefox: boolean

  constructor(bidi: Bidi, exchange: Exchange, client: DriverRequest, isFirefox: boolean) {
    this.#isFirefox = isFirefox
    this.#bidi = bidi
    this.#exchange = exchange
    this.#client = client
  }

  /** Offers it to each handler in turn, and sends it on if all fall back. */
  async offerTo(tables: Routes[]): Promise<void> {
    const { request } = this.#exchange
    const headers = request.headers()
    const method = headers['access-control-request-method']
    if (request.method() === 'OPTIONS' && method) {
      if (!tables.some((routes) => routes.covers(request.url()))) return this.#continue()
      // The server may not exist, and then the request that the route waits for would never be made.
      const allowed = headers['access-control-request-headers']
      return this.#fulfill({
        status: 204,
        headers: {
          'access-control-allow-methods': method,
          ...(allowed && { 'access-control-allow-headers': allowed }),
        },
      })
    }
    for (const routes of tables) {
      for (const handler of routes.handlersFor(() => request.url())) {
        const fellBack = await new Promise<boolean>((decide, reject) => {
          Promise.resolve(handler(this.#route(decide), request)).catch(reject)
        })
        if (!fellBack) return
      }
    }
    await this.#continue()
  }

  #route(decide: (fellBack: boolean) => void): Route {
    const exchange = this.#exchange
    let isDecided = false
    const once = async (act: () => unknown, fellBack = false): Promise<void> => {
      if (isDecided) throw usageError(`The route of ${exchange.request.url()} is already handled.`)
      isDecided = true
      await act()
      decide(fellBack)
    }
    const change = (changes: Changes): Changed => Object.assign(exchange.changed, changedBy(changes))
    return {
      request: () => exchange.request,
      abort: (errorCode = 'failed') =>
        once(() => {
          if (errorCode === 'failed') return this.#send('network.failRequest')
          throw new ProofrunError(
            'unsupported',
            `WebDriver cannot choose how a request fails. Call route.abort() without '${errorCode}'.`,
          )
        }),
      continue: (changes) => once(() => change(changes) && this.#continue()),
      fallback: (changes) => once(() => change(changes), true),
      fulfill: (given = {}) => once(() => this.#fulfill(given)),
      fetch: (options) => this.#fetch(options),
    }
  }

  #fetch({ maxRedirects, timeout, ...changes }: Parameters<Route['fetch']>[0] = {}): ReturnType<
    Route['fetch']
  > {
    const { request } = this.#exchange
    const { url = request.url(), method = request.method(), headers = request.headers() } = changedBy(changes)
    return this.#client.fetch(url, {
      method,
      headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !CLIENT_HEADERS.has(name))),
      data: changes.postData ?? request.postDataBuffer() ?? undefined,
      maxRedirects,
      timeout,
    })
  }

  #continue(): Promise<void> {
    const { changed, request } = this.#exchange
    const { headers: given, body, ...rest } = changed
    // Firefox cuts off the response of a request that was sent elsewhere.
    if (this.#isFirefox && rest.url !== undefined)
      throw unsupported(
        "changing a request's url. Use route.fetch({ url }), and fulfil the route with its response.",
      )
    // Firefox keeps the length of the body that was replaced, and Chromium refuses to be given one.
    const headers =
      body && this.#isFirefox ? { ...request.headers(), 'content-length': String(body.length) } : given
    return this.#send('network.continueRequest', {
      ...rest,
      ...(headers && { headers: toHeaders(headers) }),
      ...(body && { body: bytesOf(body) }),
    })
  }

  async #fulfill(given: Given): Promise<void> {
    const { status, headers, body } = await fulfilmentOf(given, this.#exchange.request)
    this.#exchange.fulfilledBody = body
    await this.#send('network.provideResponse', {
      statusCode: status,
      reasonPhrase: STATUS_CODES[status] ?? 'Unknown',
      headers: toHeaders(headers),
      body: bytesOf(body),
    })
  }

  async #send(method: string, params?: object): Promise<void> {
    try {
      await this.#bidi.send(method, { request: this.#exchange.event.request.request, ...params })
    } catch (error) {
      // The page may have given the request up.
      const isGone = /no such request|Invalid InterceptionId/i.test(messageOf(error))
      if (!isGone && !this.#exchange.hasEnded) throw error
    }
  }
}
