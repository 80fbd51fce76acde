import type { Profile } from '../file.ts'

const hostOf = (url: URL): string => url.hostname.replace(/\.$/, '')

/** Whether a URL is the app's: the profile's host without `www.`, its subdomains, or one of its `origins`. */
export function isOwnSite(
  url: URL,
  { baseURL, origins = [] }: Pick<Profile, 'baseURL' | 'origins'>,
): boolean {
  // With no address to compare, any site may be the app.
  if (baseURL === undefined) return true
  const domain = hostOf(new URL(baseURL)).replace(/^www\.(?=.+\.)/, '')
  return (
    `.${hostOf(url)}`.endsWith(`.${domain}`) || origins.some((each) => new URL(each).origin === url.origin)
  )
}
