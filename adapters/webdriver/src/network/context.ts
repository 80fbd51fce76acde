import type { ContextCommands, ContextObserver, ContextOptions, DriverRequest } from '@proofrun/core'
import type { Bidi } from '../session/bidi.ts'
import { collectBodies } from './bodies.ts'
import { type CookieJar, type Http, sharedRequest } from './client.ts'
import { consoleMessageOf, pageErrorOf } from './console.ts'
import { type Hearer, Hub } from './hub.ts'
import { PageNetwork } from './page.ts'
import { type LogEntry, toHeaders } from './protocol.ts'
import { HeldRequest } from './route.ts'
import { Routes } from './routes.ts'
import { Traffic } from './traffic.ts'

interface NetworkSetup {
  bidi: Bidi
  browserName: string | undefined
  userContext: string
  options: ContextOptions
  observer: ContextObserver
  http: Http
  jar: CookieJar
  /** Gives a public event to the listeners of a page, and of its context. */
  emit(page: string, event: string, payload: unknown): void
}

interface ContextNetwork {
  commands: Partial<ContextCommands>
  request: DriverRequest
  /** By the id of a top-level browsing context. */
  page(id: string): PageNetwork
  close(): Promise<void>
}

/** Gives `httpCredentials` to their origin, once for each request: a second challenge means that they are wrong. */
function credentialsOf({ httpCredentials }: ContextOptions): Hearer['credentialsFor'] {
  const tried = new Set<string>()
  return ({ request, redirectCount }) => {
    const key = `${request.request} ${redirectCount}`
    if (!httpCredentials || tried.has(key)) return undefined
    tried.add(key)
    const { username, password, origin } = httpCredentials
    return !origin || origin.toLowerCase() === new URL(request.url).origin
      ? { username, password }
      : undefined
  }
}

/** The console and the network of one user context. Call it before the context has a page. */
export async function networkOf(setup: NetworkSetup): Promise<ContextNetwork> {
  const { bidi, userContext, options, observer } = setup
  const { baseURL } = options
  const userContexts = [userContext]
  const [hub, bodies] = await Promise.all([Hub.of(bidi), collectBodies(bidi, userContext)])
  const undo = [bodies.drop]
  const pages = new Map<string, PageNetwork>()
  let { extraHTTPHeaders } = options
  const request = sharedRequest(setup.http, () => ({ ...options, extraHTTPHeaders }), setup.jar)

  /** An answer from the cache would pass the routes by. */
  const bypassCache = (id: string): Promise<unknown> =>
    bidi.send('network.setCacheBehavior', { cacheBehavior: 'bypass', contexts: [id] }).catch(() => {})
  let isRouted = false
  const routes = new Routes(baseURL, async () => {
    isRouted = true
    undo.push(await hub.intercept('beforeRequestSent'))
    await Promise.all([...pages.keys()].map(bypassCache))
  })

  function page(id: string): PageNetwork {
    if (pages.has(id)) return pages.get(id)!
    const own = new Routes(baseURL, async () => {
      undo.push(await hub.intercept('beforeRequestSent', id))
      await bypassCache(id)
    })
    const network = new PageNetwork(own, baseURL, async (headers) => {
      await bidi.send('network.setExtraHeaders', { headers: toHeaders(headers), contexts: [id] })
    })
    pages.set(id, network)
    if (isRouted) void bypassCache(id)
    return network
  }

  function emit(id: string, event: string, payload: unknown): void {
    setup.emit(id, event, payload)
    pages.get(id)?.events.emit(event, payload)
  }

  function log(entry: LogEntry, id: string): void {
    if (entry.type === 'javascript') {
      const error = pageErrorOf(entry)
      observer.console({ level: 'pageerror', text: error.stack! })
      return emit(id, 'pageerror', error)
    }
    const message = consoleMessageOf(entry)
    observer.console({ level: message.type(), text: message.text(), url: message.location().url })
    emit(id, 'console', message)
  }

  const traffic = new Traffic(observer, bodies, emit)
  const leave = hub.join(userContext, {
    log,
    began(event, id, isHeld) {
      const network = page(id)
      const exchange = traffic.began(event, id)
      if (exchange) network.began(exchange, event.context === id)
      if (!isHeld) return
      if (!exchange || event.redirectCount > 0) return hub.release(event)
      traffic
        .told()
        .then(() =>
          new HeldRequest(bidi, exchange, request, setup.browserName === 'firefox').offerTo([
            network.routes,
            routes,
          ]),
        )
        // A request that a broken route was meant to answer must not reach the server.
        .catch(() => bidi.send('network.failRequest', { request: event.request.request }).catch(() => {}))
    },
    answered: (event) => traffic.answered(event),
    ended: (event) => traffic.ended(event),
    credentialsFor: credentialsOf(options),
    pageClosed(id) {
      traffic.pageClosed(id)
      pages.get(id)?.events.emit('close')
      pages.delete(id)
    },
  })

  const commands = {
    ...routes.commands,
    async setExtraHTTPHeaders(headers: Record<string, string>) {
      await bidi.send('network.setExtraHeaders', { headers: toHeaders(headers), userContexts })
      extraHTTPHeaders = headers
    },
    async setOffline(isOffline: boolean) {
      const networkConditions = isOffline ? { type: 'offline' } : null
      await bidi.send('emulation.setNetworkConditions', { networkConditions, userContexts })
    },
  }
  if (extraHTTPHeaders) await commands.setExtraHTTPHeaders(extraHTTPHeaders)
  if (options.offline) await commands.setOffline(true)
  // Even with no credentials: the browser would ask a person for them, and wait.
  undo.push(await hub.intercept('authRequired'))

  return {
    commands,
    request,
    page,
    async close() {
      leave()
      await Promise.allSettled([request.dispose(), ...undo.map((each) => each())])
    },
  }
}
