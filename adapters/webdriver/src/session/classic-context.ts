import {
  type ContextObserver,
  type ContextOptions,
  type DriverContext,
  type DriverPage,
  type Response,
  sleep,
} from '@proofrun/core'
import { type Http, sharedRequest } from '../network/client.ts'
import { type ClassicTab, classicTab } from '../page/classic-tab.ts'
import { Events } from '../page/events.ts'
import { DEFAULT_VIEWPORT, type Page, pageOf } from '../page/page.ts'
import { classicJar } from './classic-jar.ts'
import { Line } from './classic-line.ts'
import { unsupported } from './errors.ts'
import type { Session } from './open.ts'
import { type Aside, noteOrigin, storageCommands } from './storage.ts'

const WATCH_MS = 150
const OBEYED = new Set(['baseURL', 'viewport', 'storageState', 'testIdAttribute'])
/** The values that ask for nothing, where that is not `false` or `null`. */
const DEFAULTS: ContextOptions = {
  javaScriptEnabled: true,
  acceptDownloads: true,
  serviceWorkers: 'allow',
  deviceScaleFactor: 1,
}
const EVENTS = new Set(['close', 'dialog', 'domcontentloaded', 'load', 'page', 'popup'])

export function refuseOptions(options: ContextOptions, { check }: ContextObserver): void {
  if (check) throw unsupported('the write gate, which needs WebDriver BiDi')
  for (const [name, value] of Object.entries(options) as [keyof ContextOptions, unknown][]) {
    const isEmpty =
      value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0)
    if (!OBEYED.has(name) && !isEmpty && value !== (DEFAULTS[name] ?? false))
      throw unsupported(`the option ${name}`)
  }
}

const listenTo =
  (events: Events): DriverPage['on'] & DriverContext['on'] =>
  (event, listener) => {
    if (!EVENTS.has(event)) throw unsupported(`listening for "${event}"`)
    return events.on(event, listener)
  }

/** There was a response, so `null` would be untrue. Only its address is known. */
function unseenResponse(url: string): Response | null {
  if (!/^https?:/.test(url)) return null
  const members =
    'status statusText ok headers allHeaders headerValue headersArray body text json request finished'
  const refusals = members.split(' ').map((name) => [
    name,
    () => {
      throw unsupported(`response.${name}()`)
    },
  ])
  return { ...Object.fromEntries(refusals), url: () => url.split('#', 1)[0] } as Response
}

/** A whole session, since classic WebDriver has no other way to keep tests apart. */
export async function openClassicContext(
  session: Session,
  options: ContextOptions,
  observer: ContextObserver,
  http: Http,
): Promise<DriverContext> {
  const line = new Line(session)
  const events = new Events()
  const origins = new Set<string>()
  const tabs = new Map<ClassicTab, Page>()
  const { viewport = DEFAULT_VIEWPORT } = options
  let unused: string | undefined = await line.send<string>('GET', '/window')
  const known = new Set([unused])
  let lastUsed: Page | undefined
  let isClosing = false

  const newTab = (): Promise<ClassicTab> =>
    line.inTurn(async () => {
      const [first] = await line.send<string[]>('GET', '/window/handles')
      await line.enter({ handle: first!, frames: [] })
      const { handle } = await line.send<{ handle: string }>('POST', '/window/new', { type: 'window' })
      known.add(handle)
      return classicTab(line, handle, session.isLocal)
    })

  function adopt(tab: ClassicTab, opener?: Page): Page {
    const traffic = {
      responseOf: async () => unseenResponse(tab.state.url),
      idle: () => Promise.reject(unsupported('waiting for networkidle')),
    }
    const page = pageOf(tab, {
      options,
      opener,
      shared: events,
      traffic,
      commands: {},
      native: session.client,
    })
    page.on = listenTo(page.events)
    tabs.set(tab, page)
    tab.state.events.on('change', () => noteOrigin(origins, tab.state.url))
    tab.state.events.on('input', () => (lastUsed = page))
    tab.state.events.on('close', () => tabs.delete(tab))
    observer.page(page)
    events.emit('page', page)
    opener?.events.emit('popup', page)
    return page
  }

  /** Finds the windows that opened and closed, and where each has got to. */
  async function watch(): Promise<void> {
    const open = [...tabs.keys()]
    const handles = await line.inTurn(() => line.send<string[]>('GET', '/window/handles'))
    for (const handle of handles.filter((each) => !known.has(each))) {
      known.add(handle)
      const tab = classicTab(line, handle, session.isLocal)
      await tab.look().catch(() => {})
      adopt(tab, tabs.size === 1 ? [...tabs.values()][0] : lastUsed)
    }
    for (const tab of open) {
      if (handles.includes(tab.id)) await tab.look()
      else tab.state.close()
    }
  }

  const aside: Aside = async (work) => {
    const tab = await newTab()
    tab.state.events.on(
      'dialog',
      (dialog) => void (dialog as { dismiss(): Promise<void> }).dismiss().catch(() => {}),
    )
    await work(tab).finally(() => tab.close(false))
  }
  const storage = storageCommands(
    classicJar(line, origins, aside, () => [...tabs.keys()], options.baseURL),
    origins,
    aside,
  )

  const request = sharedRequest(http, () => options, storage)

  session.lost.addEventListener('abort', () => {
    request.dispose().catch(() => {})
    if (!isClosing) observer.lost('The browser ended unexpectedly')
    for (const tab of tabs.keys()) tab.state.close()
    events.emit('close')
  })
  if (options.storageState !== undefined) await storage.setStorageState(options.storageState)
  void (async () => {
    while (!session.lost.aborted)
      await sleep(WATCH_MS, session.lost)
        .then(watch)
        .catch(() => {})
  })()

  return {
    observes: false,
    commands: storage,
    request,
    on: listenTo(events),
    async newPage() {
      const handle = unused
      unused = undefined
      const tab = handle === undefined ? await newTab() : classicTab(line, handle, session.isLocal)
      // A phone's screen has the size that it has.
      if (viewport && (options.viewport || !session.client.isMobile)) await tab.resize(viewport)
      return (lastUsed = adopt(tab))
    },
    close() {
      isClosing = true
      return session.close()
    },
    native: () => session.client,
  }
}
