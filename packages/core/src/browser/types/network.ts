import type { UrlMatch } from './options.ts'

type Headers = Record<string, string>

interface HasHeaders {
  /** Names are in lower case. */
  headers(): Headers
  allHeaders(): Promise<Headers>
  headerValue(name: string): Promise<string | null>
  url(): string
}

/** A request that a page made. */
export interface Request extends HasHeaders {
  method(): string
  resourceType(): string
  isNavigationRequest(): boolean
  postData(): string | null
  postDataBuffer(): Buffer | null
  postDataJSON<Body = unknown>(): Body
  failure(): { errorText: string } | null
  redirectedFrom(): Request | null
  redirectedTo(): Request | null
  response(): Promise<Response | null>
}

export interface APIResponse {
  ok(): boolean
  status(): number
  statusText(): string
  url(): string
  headers(): Headers
  headersArray(): { name: string; value: string }[]
  body(): Promise<Buffer>
  text(): Promise<string>
  json<Body = unknown>(): Promise<Body>
  /** Frees the body before the test ends. */
  dispose(): Promise<void>
}

/** A response that a page received. */
export interface Response extends HasHeaders, Omit<APIResponse, 'headersArray' | 'dispose'> {
  request(): Request
  finished(): Promise<Error | null>
}

interface Changes {
  url?: string
  method?: string
  /** Undefined removes one. */
  headers?: Record<string, string | undefined>
  postData?: unknown
}

/** A request that waits for the test's decision. */
export interface Route {
  request(): Request
  abort(errorCode?: string): Promise<void>
  continue(changes?: Changes): Promise<void>
  /** Hands the request to the next handler that matches. */
  fallback(changes?: Changes): Promise<void>
  /** Sends the request and gives the response to the handler, not to the page. */
  fetch(changes?: Changes & { maxRedirects?: number; timeout?: number }): Promise<APIResponse>
  fulfill(response?: {
    status?: number
    headers?: Headers
    contentType?: string
    body?: string | Buffer
    json?: unknown
    path?: string
    response?: APIResponse
  }): Promise<void>
}

export type RouteHandler = (route: Route, request: Request) => unknown

export interface Routing {
  /**
   * Lets the test answer, change or block requests. The newest handler that matches goes first.
   *
   * @example
   * await page.route('/api/orders', (route) => route.fulfill({ json: [] }))
   */
  route(url: UrlMatch, handler: RouteHandler, options?: { times?: number }): Promise<void>
  unroute(url: UrlMatch, handler?: RouteHandler): Promise<void>
  unrouteAll(options?: { behavior?: 'wait' | 'ignoreErrors' | 'default' }): Promise<void>
  /** Answers requests from a HAR file. */
  routeFromHAR(
    file: string,
    options?: { url?: string | RegExp; notFound?: 'abort' | 'fallback' },
  ): Promise<void>
  setExtraHTTPHeaders(headers: Headers): Promise<void>
}
