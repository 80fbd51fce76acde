import type { Cookie } from '@proofrun/core'
import type { Tab } from '../page/tab.ts'
import type { Line } from './classic-line.ts'
import { cookieOf, expiryOf, type Jar, type NewCookie, type WireCookie } from './cookies.ts'
import { type Aside, visit } from './storage.ts'

/** Classic WebDriver reaches only the cookies of the document that is open, so each is fetched from its site. */
export function classicJar(
  line: Line,
  origins: Set<string>,
  aside: Aside,
  tabs: () => Tab[],
  baseURL?: string,
): Jar {
  const added = new Set<string>()
  const at = <Value>({ id, state }: Tab, work: () => Promise<Value>): Promise<Value> =>
    line.at({ handle: id, frames: [], onDialog: (dialog) => state.events.emit('dialog', dialog) }, work)

  /** A cookie has no port, so a site that the test knows of is the best guess. */
  function folderOf({ domain, path, secure }: NewCookie): string {
    const host = domain.replace(/^\./, '')
    const known = [...origins, ...(baseURL ? [baseURL] : [])].map((each) => new URL(each))
    const site = known.find(
      ({ hostname }) => hostname === host || `.${hostname}`.endsWith(domain.startsWith('.') ? domain : '/'),
    )
    return (site?.origin ?? `http${secure ? 's' : ''}://${host}`) + path.replace(/\/?$/, '/')
  }

  const each = <Given extends NewCookie>(
    cookies: Given[],
    send: (cookie: Given) => Promise<void>,
  ): Promise<void> =>
    visit(aside, cookies.map(folderOf), async (tab, folder) => {
      added.add(folder)
      for (const cookie of cookies) if (folderOf(cookie) === folder) await at(tab, () => send(cookie))
    })

  return {
    async all() {
      const found = new Map<string, Cookie>()
      const read = async (tab: Tab): Promise<void> => {
        for (const cookie of await at(tab, () =>
          line.send<(WireCookie & { value: string })[]>('GET', '/cookie'),
        ))
          found.set([cookie.name, cookie.domain, cookie.path].join('\n'), cookieOf(cookie, cookie.value))
      }
      for (const tab of tabs()) if (/^https?:/.test(tab.state.url)) await read(tab)
      await visit(aside, [...[...origins].map((origin) => `${origin}/`), ...added], read)
      return [...found.values()]
    },
    add: (cookies) =>
      each(cookies, (given) => {
        const { name, value, domain, path, httpOnly, secure, sameSite = 'Lax' } = given
        // With a domain, it would also go to the subdomains.
        const reach = domain.startsWith('.') ? { domain } : {}
        const cookie = { name, value, path, httpOnly, secure, sameSite, expiry: expiryOf(given), ...reach }
        return line.send('POST', '/cookie', { cookie })
      }),
    remove: (cookies) =>
      each(cookies, ({ name }) => line.send('DELETE', `/cookie/${encodeURIComponent(name)}`)),
  }
}
