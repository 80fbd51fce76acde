import { unescape } from 'node:querystring'
import { Secrets } from './secrets.ts'

/** Anything shorter would be masked in the middle of ordinary words. */
export const isMaskable = (credential: string): boolean => credential.trim().length >= 4

/** The URL's login as HTTP Basic authentication sends it. Empty if it has none. */
export function basicLogin({ username, password }: URL): string {
  return username || password ? Buffer.from(unescape(`${username}:${password}`)).toString('base64') : ''
}

/**
 * A server's words about a failed connection, which may repeat what it was sent. Any part of its address but the host
 * can be a credential, as the path that Playwright's server makes up is. `others` are those sent beside the address.
 */
export function hideEndpoint(text: string, address: string, others: string[]): string {
  const url = new URL(address)
  const parts = [
    unescape(url.username),
    unescape(url.password),
    basicLogin(url),
    ...url.pathname.split('/'),
    ...url.searchParams.values(),
    ...others,
  ].filter(isMaskable)
  return new Secrets(new Map(parts.map((part, index) => [`endpoint.${index}`, part])))
    .mask(text.replace(/((?:http|ws)s?:\/\/)(?:[^\s/]*@)?([^\s/?#"]+)[^\s"]*/g, '$1$2'))
    .replace(/\[secret:endpoint\.\d+\]/g, '[hidden]')
}
