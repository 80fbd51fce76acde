import type { ContextCommands, Cookie } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import type { Bidi } from './bidi.ts'

export type NewCookie = Pick<Cookie, 'name' | 'value' | 'domain' | 'path'> & Partial<Cookie>

/** The cookies of one context. */
export interface Jar {
  all(): Promise<Cookie[]>
  add(cookies: NewCookie[]): Promise<void>
  remove(cookies: Cookie[]): Promise<void>
}

/** A cookie as both protocols give it, but for its value. */
export interface WireCookie extends Omit<Cookie, 'value' | 'expires' | 'sameSite'> {
  expiry?: number
  sameSite?: string
}

export function cookieOf(cookie: WireCookie, value: string): Cookie {
  const { name, domain, path, expiry = -1, httpOnly, secure } = cookie
  const sameSite = (['Strict', 'None'] as const).find(
    (each) => each.toLowerCase() === cookie.sameSite?.toLowerCase(),
  )
  // Browsers report a cookie that named no policy as None, which they would refuse unless it is secure.
  const policy = sameSite === 'None' && !secure ? undefined : sameSite
  return { name, value, domain, path, expires: expiry, httpOnly, secure, sameSite: policy ?? 'Lax' }
}

export const expiryOf = ({ expires = -1 }: NewCookie): number | undefined =>
  expires < 0 ? undefined : Math.floor(expires)

export function bidiJar(bidi: Bidi, userContext: string): Jar {
  const partition = { type: 'storageKey', userContext }
  return {
    async all() {
      type Stored = WireCookie & { value: { type: string; value: string } }
      const { cookies } = await bidi.send<{ cookies: Stored[] }>('storage.getCookies', { partition })
      return cookies.map(({ value: { type, value }, ...cookie }) =>
        cookieOf(cookie, type === 'base64' ? Buffer.from(value, 'base64').toString() : value),
      )
    },
    async add(cookies) {
      for (const given of cookies) {
        const { name, value, domain, path, httpOnly, secure, sameSite } = given
        const fields = { name, domain, path, httpOnly, secure, expiry: expiryOf(given) }
        const cookie = { ...fields, value: { type: 'string', value }, sameSite: sameSite?.toLowerCase() }
        await bidi.send('storage.setCookie', { cookie, partition })
      }
    },
    async remove(cookies) {
      for (const { name, domain, path } of cookies)
        await bidi.send('storage.deleteCookies', { filter: { name, domain, path }, partition })
    },
  }
}

function isSentTo({ hostname, pathname, protocol }: URL, { domain, path, secure }: Cookie): boolean {
  const isHost = domain.startsWith('.') ? `.${hostname}`.endsWith(domain) : hostname === domain
  const isTrusted = protocol === 'https:' || /(?:^|\.)localhost$|^127\.0\.0\.1$/.test(hostname)
  return isHost && pathname.startsWith(path) && (isTrusted || !secure)
}

function placed({ url, ...cookie }: Parameters<ContextCommands['addCookies']>[0][number]): NewCookie {
  const { domain, path } = cookie
  if (url === undefined && domain && path) return { ...cookie, domain, path }
  if (url === undefined || domain || path || !/^https?:/i.test(url))
    throw usageError(`The cookie "${cookie.name}" needs either an http or https url, or a domain and a path.`)
  const { hostname, pathname, protocol } = new URL(url)
  return { ...cookie, domain: hostname, path: pathname.replace(/[^/]*$/, ''), secure: protocol === 'https:' }
}

export function cookieCommands(jar: Jar): Pick<ContextCommands, 'cookies' | 'addCookies' | 'clearCookies'> {
  return {
    async cookies(given = []) {
      const urls = [given].flat().map((url) => new URL(url))
      return (await jar.all()).filter(
        (cookie) => urls.length === 0 || urls.some((url) => isSentTo(url, cookie)),
      )
    },
    addCookies: async (cookies) => jar.add(cookies.map(placed)),
    async clearCookies(filter = {}) {
      const isChosen = (cookie: Cookie): boolean =>
        (['name', 'domain', 'path'] as const).every((key) => {
          const wanted = filter[key] ?? cookie[key]
          return typeof wanted === 'string' ? wanted === cookie[key] : cookie[key].search(wanted) >= 0
        })
      await jar.remove((await jar.all()).filter(isChosen))
    },
  }
}
