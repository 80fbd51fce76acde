import type { Bidi } from '../session/bidi.ts'
import type { LogEntry, NetworkEvent, ResponseEvent } from './protocol.ts'

/** Hears what happens in one user context. `page` is the id of a top-level browsing context. */
export interface Hearer {
  log(entry: LogEntry, page: string): void
  /** If `isHeld`, the request waits until the hearer lets it go on. */
  began(event: NetworkEvent, page: string, isHeld: boolean): void
  answered(event: ResponseEvent): void
  ended(event: ResponseEvent | (NetworkEvent & { errorText: string })): void
  credentialsFor(event: NetworkEvent): { username: string; password: string } | undefined
  pageClosed(page: string): void
}

interface ContextInfo {
  context: string
  parent?: string | null
  userContext: string
}

const hubs = new WeakMap<Bidi, Promise<Hub>>()

/** Sorts the events of one browser by user context, which Firefox does not name in them. */
export class Hub {
  readonly #bidi: Bidi
  readonly #hearers = new Map<string, Hearer>()
  /** By the ids of pages and frames. They are kept until their user context goes, as requests outlive them. */
  readonly #places = new Map<string | null | undefined, { page: string; userContext: string }>()
  readonly #intercepts = new Set<string>()
  /** An intercept holds requests before its id is known. */
  #adding = 0

  static of(bidi: Bidi): Promise<Hub> {
    if (!hubs.has(bidi)) hubs.set(bidi, new Hub(bidi).#listen())
    return hubs.get(bidi)!
  }

  private constructor(bidi: Bidi) {
    this.#bidi = bidi
  }

  /** Returns the way to stop. */
  join(userContext: string, hearer: Hearer): () => void {
    this.#hearers.set(userContext, hearer)
    return () => {
      this.#hearers.delete(userContext)
      for (const [id, place] of this.#places) if (place.userContext === userContext) this.#places.delete(id)
    }
  }

  /** Holds the requests of one page, or else of the whole browser: BiDi has nothing in between. */
  async intercept(
    phase: 'beforeRequestSent' | 'authRequired',
    page?: string,
  ): Promise<() => Promise<unknown>> {
    this.#adding++
    try {
      const { intercept }: { intercept: string } = await this.#bidi.send('network.addIntercept', {
        phases: [phase],
        ...(page && { contexts: [page] }),
      })
      this.#intercepts.add(intercept)
      return () => this.#bidi.send('network.removeIntercept', { intercept })
    } finally {
      this.#adding--
    }
  }

  /** The page may have given the request up. */
  release({ request: { request } }: NetworkEvent): void {
    this.#bidi.send('network.continueRequest', { request }).catch(() => {})
  }

  async #listen(): Promise<this> {
    const listeners: Record<string, (event: never) => void> = {
      'browsingContext.contextCreated': ({ context, parent, userContext }: ContextInfo) =>
        this.#places.set(context, this.#places.get(parent) ?? { page: context, userContext }),
      'browsingContext.contextDestroyed': ({ context }: ContextInfo) => {
        if (this.#places.get(context)?.page === context) this.#hearerOf(context)?.pageClosed(context)
      },
      'log.entryAdded': (entry: LogEntry) =>
        this.#hearerOf(entry.source.context)?.log(entry, this.#places.get(entry.source.context)!.page),
      'network.beforeRequestSent': (event: NetworkEvent) => {
        const hearer = this.#hearerOf(event.context)
        if (hearer) hearer.began(event, this.#places.get(event.context)!.page, this.#holds(event))
        else if (this.#holds(event)) this.release(event)
      },
      'network.authRequired': (event: NetworkEvent) => this.#holds(event) && this.#authenticate(event),
      'network.responseStarted': (event: ResponseEvent) => {
        const hearer = this.#hearerOf(event.context)
        // Chromium now and then leaves out the beginning of a redirect's next step.
        if (event.redirectCount > 0) hearer?.began(event, this.#places.get(event.context)!.page, false)
        hearer?.answered(event)
      },
      'network.responseCompleted': (event: ResponseEvent) => this.#hearerOf(event.context)?.ended(event),
      'network.fetchError': (event: ResponseEvent) => this.#hearerOf(event.context)?.ended(event),
    }
    for (const [name, listener] of Object.entries(listeners))
      this.#bidi.on(name, listener as (event: unknown) => void)
    await this.#bidi.send('session.subscribe', { events: Object.keys(listeners) })
    return this
  }

  #hearerOf(context: string | null | undefined): Hearer | undefined {
    const place = this.#places.get(context)
    return place && this.#hearers.get(place.userContext)
  }

  /** What a test intercepts through `native()` is left to it. */
  #holds({ isBlocked, intercepts = [] }: NetworkEvent): boolean {
    return isBlocked && (this.#adding > 0 || intercepts.some((id) => this.#intercepts.has(id)))
  }

  #authenticate(event: NetworkEvent): void {
    const known = this.#hearerOf(event.context)?.credentialsFor(event)
    const answer = known
      ? { action: 'provideCredentials', credentials: { type: 'password', ...known } }
      : { action: 'cancel' }
    this.#bidi.send('network.continueWithAuth', { request: event.request.request, ...answer }).catch(() => {})
  }
}
