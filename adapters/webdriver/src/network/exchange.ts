import type { Request, Response } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import { fromHeaders, type NetworkEvent, type ResponseEvent } from './protocol.ts'

type Headers = Record<string, string>

/** What a route has made of a request. */
export interface Changed {
  url?: string
  method?: string
  headers?: Headers
  body?: Buffer
}

const RESOURCE_TYPES: Record<string, string> = {
  audio: 'media',
  beacon: 'ping',
  document: 'document',
  fetch: 'fetch',
  font: 'font',
  frame: 'document',
  iframe: 'document',
  image: 'image',
  manifest: 'manifest',
  ping: 'ping',
  script: 'script',
  sharedworker: 'script',
  style: 'stylesheet',
  track: 'texttrack',
  video: 'media',
  worker: 'script',
  xmlhttprequest: 'xhr',
}

function headerMethods(headers: () => Headers): Pick<Request, 'headers' | 'allHeaders' | 'headerValue'> {
  return {
    headers: () => ({ ...headers() }),
    allHeaders: async () => ({ ...headers() }),
    headerValue: async (name) => headers()[name.toLowerCase()] ?? null,
  }
}

/** One request and its response. Each step of a redirect is another. */
export class Exchange {
  readonly event: NetworkEvent
  readonly request: Request
  changed: Changed = {}
  /** An error when there is one that the browser does not give. */
  sentBody: Buffer | ProofrunError | null = null
  /** The body that a route answered with, of which the browser keeps no copy. */
  fulfilledBody: Buffer | undefined
  response: Response | undefined
  hasEnded = false
  readonly #readBody: () => Promise<Buffer>
  readonly #answered: Promise<Response | null>
  readonly ended: Promise<Error | null>
  #onAnswer!: (response: Response | null) => void
  #onEnd!: (error: Error | null) => void
  #errorText: string | undefined
  #next: Exchange | undefined

  constructor(event: NetworkEvent, previous: Exchange | undefined, readBody: () => Promise<Buffer>) {
    this.event = event
    this.#readBody = readBody
    this.#answered = new Promise((resolve) => (this.#onAnswer = resolve))
    this.ended = new Promise((resolve) => (this.#onEnd = resolve))
    if (previous) previous.#next = this
    const { url, method, headers, destination, initiatorType } = event.request
    const isNavigation = event.navigation !== null
    const kind = isNavigation ? 'document' : destination || initiatorType
    this.request = {
      ...headerMethods(() => this.changed.headers ?? fromHeaders(headers)),
      url: () => this.changed.url ?? url.replace(/#.*/s, ''),
      method: () => this.changed.method ?? method,
      resourceType: () => RESOURCE_TYPES[kind ?? ''] ?? 'other',
      isNavigationRequest: () => isNavigation,
      postData: () => this.#postData()?.toString() ?? null,
      postDataBuffer: () => this.#postData(),
      postDataJSON: <Body>() => this.#parsedPostData() as Body,
      failure: () => (this.#errorText === undefined ? null : { errorText: this.#errorText }),
      redirectedFrom: () => previous?.request ?? null,
      redirectedTo: () => this.#next?.request ?? null,
      response: () => this.#answered,
    }
  }

  answer({ status, statusText, headers }: ResponseEvent['response']): Response {
    let read: Promise<Buffer> | undefined
    const body = (): Promise<Buffer> => (read ??= this.#body())
    const text = async (): Promise<string> => (await body()).toString()
    this.response = {
      ...headerMethods(() => fromHeaders(headers)),
      url: () => this.request.url(),
      ok: () => status >= 200 && status < 300,
      status: () => status,
      statusText: () => statusText,
      body,
      text,
      json: async <Body>() => JSON.parse(await text()) as Body,
      request: () => this.request,
      finished: () => this.ended,
    }
    this.#onAnswer(this.response)
    return this.response
  }

  end(errorText?: string): void {
    this.hasEnded = true
    this.#errorText = errorText
    this.#onAnswer(null)
    this.#onEnd(errorText === undefined ? null : new Error(errorText))
  }

  async #body(): Promise<Buffer> {
    const error = await this.ended
    if (error) throw new Error(`The body of ${this.request.url()} did not arrive: ${error.message}`)
    const { location } = this.response!.headers()
    // The steps of a redirect share one id, under which the browser keeps the last body.
    if (this.#next || (location && Math.floor(this.response!.status() / 100) === 3))
      throw new Error(`The response of ${this.request.url()} is a redirect, whose body is not kept.`)
    return this.fulfilledBody ?? this.#readBody()
  }

  #postData(): Buffer | null {
    const body = this.changed.body ?? this.sentBody
    if (body instanceof ProofrunError) throw new ProofrunError('unsupported', body.message)
    return body
  }

  #parsedPostData(): unknown {
    const text = this.request.postData()
    if (!text) return null
    return this.request.headers()['content-type']?.includes('application/x-www-form-urlencoded')
      ? Object.fromEntries(new URLSearchParams(text))
      : JSON.parse(text)
  }
}
