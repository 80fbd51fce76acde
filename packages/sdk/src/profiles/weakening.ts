import type { Profile } from '@proofrun/profiles'
import { usageError } from '@proofrun/results'
import { isProduction, isProtected } from '../logins/project.ts'
import type { Project } from '../project/project.ts'

const LOOPBACK =
  /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/

const originsOf = ({ baseURL, origins = [] }: Profile): string[] => [baseURL!, ...origins]

/** This machine has many names and tells its apps apart by port. Elsewhere any port or scheme may be the same app. */
function siteOf(origin: string): string {
  const { hostname, port, protocol } = new URL(origin)
  const host = hostname.replace(/\.$/, '')
  if (LOOPBACK.test(host)) return `.localhost:${port || (protocol === 'https:' ? 443 : 80)}`
  return `.${host.replace(/^www\.(?=.+\.)/, '')}`
}

/** As for the gate, a site includes its subdomains. */
const overlap = (a: string, b: string): boolean =>
  siteOf(a).endsWith(siteOf(b)) || siteOf(b).endsWith(siteOf(a))

/** Throws if the profile would reach a site under weaker rules than the file has for it. */
export function refuseWeakening(added: Profile, existing: Profile[], project: Project): void {
  const rankOf = (profile: Profile): number =>
    Number(isProtected(profile, project)) + Number(isProduction(profile))
  const stricter = existing.filter((other) => rankOf(other) > rankOf(added))
  // What a person has already opened up this far is no news.
  const open = new Set(existing.filter((other) => rankOf(other) <= rankOf(added)).flatMap(originsOf))
  for (const origin of originsOf(added).filter((each) => !open.has(each))) {
    const other = stricter.find((each) => originsOf(each).some((own) => overlap(own, origin)))
    if (!other) continue
    const kind = isProduction(other) ? 'production' : 'protected'
    throw usageError(
      `The profile was not added: ${origin} belongs to the site of "${other.id}", which is ${kind}, and "${added.id}" in "${added.env}" would not be. That would weaken the write gate, so a person must add it to profiles.yaml.`,
    )
  }
}
