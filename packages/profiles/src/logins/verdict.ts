import type { Profile } from '../file.ts'

/** Where the check's page has got to. */
export interface Reading {
  url: string
  /** Of the page's document. */
  status: number | undefined
  showsLoggedIn: boolean
  showsLoggedOut: boolean
}

/** `reason` is a clause without a full stop. `check_wrong`: the profile's check cannot tell either way. */
export interface Refusal {
  state: 'signed_out' | 'check_wrong' | 'unreachable'
  reason: string
}

export const checkPathOf = (profile: Profile): string => profile.sessionCheckPath ?? '/account/'

const isUnder = (path: string, parent: string): boolean =>
  `${path}/`.toLowerCase().startsWith(`${parent.replace(/\/$/, '')}/`.toLowerCase())
const routeOf = ({ hash }: URL): string => hash.split('?', 1)[0]!

function isLoginPage(url: URL, { baseURL, sessionCheck }: Profile): boolean {
  const given = sessionCheck?.loggedOutUrl ?? '/login'
  const login = new URL(given, baseURL)
  if (!given.startsWith('/') && url.origin !== login.origin) return false
  // Every page of the app is under its root, whereas all of a sign-on site is a login page.
  const isAppRoot = login.pathname === '/' && login.origin === baseURL
  return (
    (isAppRoot ? url.pathname === '/' : isUnder(url.pathname, login.pathname)) &&
    (!login.hash || isUnder(routeOf(url), routeOf(login))) &&
    [...login.searchParams].every(([name, value]) => url.searchParams.get(name) === value)
  )
}

const siteOf = (url: string): string => new URL(url).hostname.replace(/^www\./, '')

/** Undefined for a reading that means signed in. */
export function refusalOf(reading: Reading, profile: Profile): Refusal | undefined {
  const { loggedInSelector, loggedOutSelector } = profile.sessionCheck ?? {}
  const { status = 200 } = reading
  const url = new URL(reading.url)
  // A query or a fragment can hold a token.
  const place = url.origin + url.pathname
  const signedOut = (reason: string): Refusal => ({ state: 'signed_out', reason })

  if (isLoginPage(url, profile)) return signedOut(`${checkPathOf(profile)} led to the login page, ${place}`)
  if (status === 401 || status === 403) return signedOut(`${place} answered ${status}`)
  if (status >= 400) return { state: 'check_wrong', reason: `${place} answered ${status}` }
  if (reading.showsLoggedOut) return signedOut(`${place} shows ${loggedOutSelector} (loggedOutSelector)`)
  if (loggedInSelector) {
    if (reading.showsLoggedIn) return undefined
    return signedOut(`${place} never showed ${loggedInSelector} (loggedInSelector)`)
  }
  const isOwn = [profile.baseURL!, ...(profile.origins ?? [])].some((own) => siteOf(own) === siteOf(url.href))
  return isOwn ? undefined : signedOut(`${checkPathOf(profile)} led to another site, ${place}`)
}
