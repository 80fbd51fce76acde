import { unescape } from 'node:querystring'
import { basicLogin, isMaskable } from '@proofrun/core'
import type { Capabilities } from '../programs/browsers.ts'

/** Narrower than for headers: capabilities such as `unicodeKeyboard` and `xcodeSigningId` hold no credential. */
const CREDENTIAL_NAME = /auth(?!or(?!iz))|cookie|key$|pass(?:w|phrase|$)|secret|signature|^sig$|token/i

function textsIn(value: unknown, key: string): [string, string][] {
  if (typeof value === 'string') return [[key, value]]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, Array.isArray(value) ? key : name))
}

/** The URL's password, and the parameters and capabilities, at any depth, whose names say that they are credentials. */
export function credentialsIn(address: string | undefined, capabilities: Capabilities): [string, string][] {
  const url = address !== undefined && URL.canParse(address) ? new URL(address) : undefined
  const fields: [string, string][] = [
    ['password', unescape(url?.password ?? '')],
    ['authorization', url ? basicLogin(url) : ''],
    ...(url?.searchParams ?? []),
    ...textsIn(capabilities, ''),
  ]
  return fields.filter(([key, value]) => CREDENTIAL_NAME.test(key) && isMaskable(value))
}

/** An address in the parts that webdriverio takes. */
export function connectionTo(address: string) {
  const url = new URL(address)
  const login = basicLogin(url)
  const headers: Record<string, string> = login ? { Authorization: `Basic ${login}` } : {}
  return {
    protocol: url.protocol.slice(0, -1),
    hostname: url.hostname,
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
    path: url.pathname,
    queryParams: Object.fromEntries(url.searchParams),
    headers,
  }
}

export function sessionAddress(address: string, id: string): string {
  const { origin, pathname, search } = new URL(address)
  return `${origin}${pathname.replace(/\/$/, '')}/session/${id}${search}`
}
