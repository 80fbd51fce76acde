import { type Attempt, type Extension, isRead, type OutgoingRequest, type RequestGate } from '@proofrun/core'
import { messageOf, truncate, usageError } from '@proofrun/results'
import type { Profile } from '../file.ts'
import type { ProfileChoice } from '../select.ts'
import type { WriteOptions } from '../writes.ts'
import { isOwnSite } from './own-site.ts'
import { isReadOnly, type ReadOnlyRequest } from './read-only-requests.ts'

/** For one attempt, and for its own site and the others apart. */
const RECORD_LIMIT = 100
const URL_LIMIT = 500

export interface GateOptions extends WriteOptions {
  readOnlyRequests: ReadOnlyRequest[]
  /** The sites of the config's apps, which count as the app's own. */
  sites?: Pick<Profile, 'baseURL' | 'origins'>[]
}

/** Stops the writes that no test declared. Adds nothing to a run that is neither protected nor read-only. */
export function gateExtension(
  { env, isProtected, all }: ProfileChoice,
  { readOnly, allowWrites, readOnlyRequests, sites = [] }: GateOptions,
): Extension {
  if (!isProtected && !readOnly) return {}
  const where = readOnly ? 'the run is read-only' : `"${env}" is a protected environment`
  const advice = `If it changes data, declare that with { writes: ['${env}'] } on the test. If it only reads, add it to readOnlyRequests in the Proofrun config.`
  const counts = new WeakMap<Attempt, { failing: number; other: number }>()
  // Declaring is not enough: `afterAll` runs with a group's last test even when that test was refused.
  const isAllowed = !readOnly && allowWrites === env
  const mayWrite = ({ test }: Attempt): boolean => (isAllowed && test.writes === true) || test.setup === true

  function reasonFor({ untraced }: OutgoingRequest, senders: Attempt[]): string {
    if (untraced) return `${where}, and the request could not be traced to a test.`
    if (senders.length === 0)
      return `${where}, and it came from a shared browser context that no test was using.\nClose that context in afterAll. If the request only reads, add it to readOnlyRequests in the Proofrun config.`
    if (senders.every(({ test }) => test.writes)) return `${where}, and this run was not allowed to write.`
    const who = senders.length > 1 ? 'a test that is using the same context' : 'the test'
    return `${where}, and ${who} declares no writes.\n${advice}`
  }

  const gate: RequestGate = (request, { profile: id, baseURL, senders }) => {
    const method = request.method.toUpperCase()
    if (isRead(method) || (senders.length > 0 && senders.every(mayWrite))) return undefined
    const profile = all.find((each) => each.id === id)!
    const ownSite = [profile, ...sites].some((site) => isOwnSite(new URL(request.url), site))
    let reason = ownSite ? reasonFor(request, senders) : undefined
    try {
      if (isReadOnly(readOnlyRequests, request, baseURL ?? profile.baseURL)) return undefined
    } catch (error) {
      reason = `a function in readOnlyRequests failed: ${messageOf(error)}`
    }
    const kind = reason === undefined ? 'other' : 'failing'
    return {
      fails: reason !== undefined,
      report(attempt) {
        const count = counts.get(attempt) ?? { failing: 0, other: 0 }
        counts.set(attempt, count)
        if (++count[kind] > RECORD_LIMIT) return
        const url = truncate(attempt.host.secrets.mask(request.url), URL_LIMIT)
        const step = attempt.steps.latest
        attempt.record({ stoppedRequests: [{ method, url, ownSite, ...(step !== undefined && { step }) }] })
        if (reason === undefined || count.failing > 1) return
        const error = usageError(`The write gate stopped ${method} ${url}: ${reason}`)
        // Its stack is the driver's, which can hold a line of whichever test ran last.
        error.stack = ''
        attempt.fail(error)
      },
    }
  }

  return {
    gate,
    contextOptions: (options, { test }) => (test.setup ? options : { ...options, serviceWorkers: 'block' }),
    async admit({ variants, test }) {
      const unguarded = variants.find(({ browsers }) => !browsers.driver.intercepts)
      if (!unguarded) return undefined
      const { name } = unguarded.browsers.driver
      const place = unguarded.target === undefined ? '' : ` on the target "${unguarded.target}"`
      return {
        class: 'unsupported',
        message: `The ${name} driver cannot stop requests${place}, so it cannot run here: ${where}.`,
        location: test.location,
      }
    },
  }
}
