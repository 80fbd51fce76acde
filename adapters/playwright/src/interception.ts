import { isRead, type OutgoingRequest, type RequestCheck } from '@proofrun/core'
import type { APIRequestContext, Browser, BrowserContext, Frame } from 'playwright-core'
import { beforeEachHop, contextIdOf, frameIdOf } from './internals.ts'
import { Unloading } from './unloading.ts'

/** Covers `route.fetch()` too, which goes through its context's client. */
export function interceptClient(client: APIRequestContext, check: RequestCheck): void {
  beforeEachHop(client, ({ method, url, postData }) => {
    if (!check({ method, url: url.href, body: () => postData?.toString() }))
      throw new Error(`the write gate stopped ${method} ${url.href}`)
  })
}

/**
 * Holds every request of one browser until its context's check has answered. It listens on the browser and not on
 * pages, and so stands after all routes and also sees redirects, shared workers and pages that have closed.
 */
export class Interception {
  readonly #browser: Browser
  /** Context ids by the ids of frames and workers. They are kept, since a request can outlive its sender. */
  readonly #owners = new Map<string, string | undefined>()
  /** By the ids of the open contexts. */
  readonly #open = new Map<string | undefined, { check: RequestCheck; unloading: Unloading }>()
  /** The ids of closed contexts, whose last requests are no other test's fault. */
  readonly #closed = new Set<string | undefined>()
  #started: Promise<void> | undefined

  constructor(browser: Browser) {
    this.#browser = browser
  }

  /** From now on, a write from a context that is not covered is stopped. */
  start(): Promise<void> {
    return (this.#started ??= this.#listen())
  }

  /** Gives the way to close the context. */
  async cover(context: BrowserContext, check: RequestCheck): Promise<() => Promise<void>> {
    const id = contextIdOf(context)
    interceptClient(context.request, check)
    await this.start()
    const unloading = new Unloading(context)
    this.#open.set(id, { check, unloading })
    const note = (frame: Frame): void => {
      const frameId = frameIdOf(frame)
      if (frameId) this.#owners.set(frameId, id)
    }
    context.on('page', (page) => page.on('frameattached', note).frames().forEach(note))
    context.on('close', () => {
      this.#open.delete(id)
      this.#closed.add(id)
    })
    return () => unloading.close()
  }

  async #listen(): Promise<void> {
    const session = await this.#browser.newBrowserCDPSession()
    session.on('Target.targetCreated', ({ targetInfo }) =>
      this.#owners.set(targetInfo.targetId, targetInfo.browserContextId),
    )
    const awaited = new Map<string, () => void>()
    session.on(
      'Fetch.requestPaused',
      ({ requestId, frameId, request, responseStatusCode, responseErrorReason }) => {
        // The page may have given the request up.
        const proceed = (interceptResponse?: true): void =>
          void session.send('Fetch.continueRequest', { requestId, interceptResponse }).catch(() => {})
        const answered = awaited.get(requestId)
        if (answered && (responseStatusCode ?? responseErrorReason) !== undefined) {
          awaited.delete(requestId)
          proceed()
          return answered()
        }
        const { method, url, postDataEntries: parts } = request
        const body = (): string | undefined =>
          parts && Buffer.concat(parts.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'))).toString()
        const owner = this.#owners.get(frameId)
        if (!this.#allows(owner, { method, url, body }))
          return void session
            .send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' })
            .catch(() => {})
        const unloading = this.#open.get(owner)?.unloading
        if (isRead(method) || !unloading?.hasBegun) return proceed()
        unloading.waitFor(new Promise((resolve) => awaited.set(requestId, resolve)))
        proceed(true)
      },
    )
    await session.send('Target.setDiscoverTargets', { discover: true })
    await session.send('Fetch.enable')
  }

  #allows(owner: string | undefined, request: OutgoingRequest): boolean {
    const open = this.#open.get(owner)
    if (open) return !open.unloading.isAbandoned(request) && open.check(request)
    if (isRead(request.method)) return true
    if (this.#closed.has(owner)) return false
    const answers = [...this.#open.values()].map(({ check }) => check({ ...request, untraced: true }))
    return answers.length > 0 && answers.every(Boolean)
  }
}
