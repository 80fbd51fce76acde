import { unescape } from 'node:querystring'
import { Secrets } from '@proofrun/core'
import type { Capabilities } from '../programs/browsers.ts'

const CREDENTIAL_NAME = /auth(?!or(?!iz))|cookie|key$|pass(?:w|phrase|$)|secret|signature|^sig$|token/i
/** Anything shorter would be masked in the middle of ordinary words. */
const SHORTEST_CREDENTIAL = 4

function textsIn(value: unknown, key: string): [string, string][] {
  if (typeof value === 'string') return [[key, value]]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, Array.isArray(value) ? key : name))
}

function basicLogin({ username, password }: URL): string {
  return username || password ? Buffer.from(unescape(`${username}:${password}`)).toString('base64') : ''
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
  return fields.filter(([key, value]) => CREDENTIAL_NAME.test(key) && value.length >= SHORTEST_CREDENTIAL)
}

/** A server's own words may repeat what it was sent. */
export function hideEndpoint(text: string, address: string, capabilities: Capabilities): string {
  // Any part but the host can be a token.
  const { username, pathname, searchParams } = new URL(address)
  const parts = [
    ...credentialsIn(address, capabilities).map(([, part]) => part),
    ...[unescape(username), ...pathname.split('/'), ...searchParams.values()].filter(
      (part) => part.length >= SHORTEST_CREDENTIAL,
    ),
  ].map((part, index) => [`endpoint.${index}`, part] as const)
  return new Secrets(new Map(parts))
    .mask(text.replace(/((?:http|ws)s?:\/\/)(?:[^\s/]*@)?([^\s/?#"]+)[^\s"]*/g, '$1$2'))
    .replace(/\[secret:endpoint\.\d+\]/g, '[hidden]')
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
