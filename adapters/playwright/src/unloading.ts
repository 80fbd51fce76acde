import { isRead, type OutgoingRequest, within } from '@proofrun/core'
import type { BrowserContext, Request } from 'playwright-core'

/** For pages to run their unload handlers and get answers. Disposing of the context then ends those that hang. */
const UNLOAD_LIMIT_MS = 4000
/** A request visits the cookie store before each layer of interception hears of it. */
const COOKIE_TRIPS = 3

/**
 * Closes a context's pages before the context, so that what they send as they go is checked while its test can
 * still fail. Whether disposing of a context alone runs their handlers differs between builds of Chromium.
 */
export class Unloading {
  readonly #context: BrowserContext
  readonly #unanswered = new Set<Request>()
  readonly #lastWrites: Promise<void>[] = []
  #abandoned: Request[] = []
  hasBegun = false

  constructor(context: BrowserContext) {
    this.#context = context
    const settle = (request: Request): void => void this.#unanswered.delete(request)
    context.on('request', (request) => isRead(request.method()) || this.#unanswered.add(request))
    context.on('response', (response) => settle(response.request()))
    context.on('requestfailed', settle)
  }

  /** A page that closes releases the writes that its routes were holding. They were never meant to leave. */
  isAbandoned({ method, url }: OutgoingRequest): boolean {
    const index = this.#abandoned.findIndex((each) => each.method() === method && each.url() === url)
    return index >= 0 && this.#abandoned.splice(index, 1).length > 0
  }

  /** Disposing of the context would cut off a write that was let go as the pages closed. */
  waitFor(answer: Promise<void>): void {
    this.#lastWrites.push(answer)
  }

  async close(): Promise<void> {
    await within(UNLOAD_LIMIT_MS, this.#closePages()).catch(() => {})
    await this.#context.close()
  }

  async #closePages(): Promise<void> {
    await this.#drain()
    this.#abandoned = [...this.#unanswered]
    this.hasBegun = true
    await Promise.all(this.#context.pages().map((page) => page.close()))
    await this.#drain()
    while (this.#lastWrites.length > 0) {
      await Promise.all(this.#lastWrites.splice(0))
      // An answer may be a redirect.
      await this.#drain()
    }
  }

  /** Waits behind the requests that are on their way to the gate. */
  async #drain(): Promise<void> {
    for (let trip = 0; trip < COOKIE_TRIPS; trip++) await this.#context.cookies()
  }
}
