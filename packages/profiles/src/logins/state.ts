import type {
  Attempt,
  ContextObserver,
  ContextOptions,
  DriverBrowser,
  DriverContext,
  DriverPage,
  Route,
  StorageState,
} from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import type { Login } from './store.ts'

type TabStorage = Login['sessionStorage'][number]

/** Answered inside the browser, so that the app sees no request for it, unless the driver has no routes. */
const BLANK_PATH = '/__proofrun/restore-login'

const unsupported = (): Error => new ProofrunError('unsupported', 'This driver cannot keep a login.')

/** Runs in the page. */
function readTab(): TabStorage | undefined {
  if (!location.protocol.startsWith('http')) return undefined
  const names = Array.from({ length: sessionStorage.length }, (_, index) => sessionStorage.key(index)!)
  return {
    origin: location.origin,
    entries: names.map((name) => ({ name, value: sessionStorage.getItem(name)! })),
  }
}

/** Runs in the page. */
function writeTab(entries: TabStorage['entries']): void {
  for (const { name, value } of entries) sessionStorage.setItem(name, value)
}

/**
 * sessionStorage can be read only from an open page, so it is that of the origins which `pages` are at, the
 * later page winning key by key. For other origins, that of `earlier` is kept.
 */
export async function captureLogin(
  context: DriverContext,
  pages: DriverPage[],
  earlier?: Login,
): Promise<Login> {
  if (!context.commands.storageState) throw unsupported()
  const { cookies, origins } = (await context.commands.storageState({ indexedDB: true })) as Login
  const seen = new Map<string, Map<string, string>>()
  for (const page of pages) {
    const read = (): Promise<TabStorage | undefined> => page.commands.evaluate(readTab)
    // A navigation can take the document away. One that forbids storage fails both times.
    const tab = await read().catch(() => read().catch(() => undefined))
    if (!tab) continue
    if (!seen.has(tab.origin)) seen.set(tab.origin, new Map())
    for (const { name, value } of tab.entries) seen.get(tab.origin)!.set(name, value)
  }
  const sessionStorage = [
    ...(earlier?.sessionStorage ?? []).filter(({ origin }) => !seen.has(origin)),
    ...[...seen].map(([origin, values]) => ({
      origin,
      entries: [...values].map(([name, value]) => ({ name, value })),
    })),
  ]
  return { cookies, origins, sessionStorage: sessionStorage.filter(({ entries }) => entries.length > 0) }
}

/** From the context of the page that an attempt used last, of those that `isWanted`. Undefined if there is none. */
export async function captureFrom(
  attempt: Attempt,
  earlier?: Login,
  isWanted: (context: DriverContext) => boolean = () => true,
): Promise<Login | undefined> {
  const session = [...attempt.contexts, ...[...attempt.pages].map((tab) => tab.session)].findLast(
    ({ driver, closed }) => driver && !closed && isWanted(driver),
  )
  const pages = session?.tabs.flatMap((tab) => (tab.driver && !tab.isClosed ? [tab.driver] : []))
  return session && captureLogin(session.driver!, pages!, earlier)
}

/** All of a login but its sessionStorage. */
export function storageStateOf({ cookies, origins }: Login): StorageState {
  return { cookies, origins }
}

/**
 * Fills the sessionStorage of each tab that `newPage` opens, before handing it over. A script that ran in
 * every document would sign the tab in again after a logout, which also clears any mark that it left.
 */
export function restoreSessionStorage(context: DriverContext, { sessionStorage }: Login): void {
  if (sessionStorage.length === 0) return
  const open = context.newPage.bind(context)
  context.newPage = async () => {
    const page = await open()
    const { commands } = page
    if (!commands.waitForURL) throw unsupported()
    for (const { origin, entries } of sessionStorage) {
      const url = origin + BLANK_PATH
      const body = '<link rel="icon" href="data:,">'
      await commands.route?.(url, (route: Route) => route.fulfill({ contentType: 'text/html', body }))
      await commands.goto(url)
      if (new URL(page.url()).origin !== origin) throw unsupported()
      await commands.evaluate(writeTab, entries)
      // Leaves no entry in the history. The document may be gone before it has answered.
      await commands.evaluate(() => location.replace('about:blank')).catch(() => {})
      await commands.waitForURL((at) => at.href === 'about:blank')
      await commands.unroute?.(url)
    }
    return page
  }
}

/** A context outside any test, signed in if there is a login. `pages` gives those that are open. */
export async function openWithLogin(
  browser: DriverBrowser,
  options: ContextOptions,
  login: Login | undefined,
  observer: Partial<ContextObserver> = {},
): Promise<{ context: DriverContext; pages: () => DriverPage[] }> {
  const pages: DriverPage[] = []
  const context = await browser.newContext(
    { ...options, storageState: login && storageStateOf(login) },
    {
      lost() {},
      console() {},
      request: () => () => {},
      ...observer,
      page(page) {
        pages.push(page)
        observer.page?.(page)
      },
    },
  )
  if (login) restoreSessionStorage(context, login)
  return { context, pages: () => pages.filter((page) => !page.isClosed()) }
}
