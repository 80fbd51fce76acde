import {
  type Call,
  Deadline,
  type DriverPage,
  now,
  silenceOf,
  type Target,
  treeOf,
  untilOne,
  watch,
} from '@proofrun/core'
import { type NetworkRecord, ProofrunError } from '@proofrun/results'
import { withoutSecrets } from './masking.ts'
import type { Trees } from './pins/types.ts'

/** A page that has not changed for this long, and awaits no request, has settled. */
const QUIET_MS = 100
/** Requests whose end may change the page. Streams are left out, since they do not end. */
const AWAITED = new Set(['document', 'script', 'stylesheet', 'fetch', 'xhr'])

/** Requests of a document that has been replaced may never be heard of again, so they do not count. */
function isLoading(requests: readonly NetworkRecord[]): boolean {
  const start = requests.findLastIndex(({ resourceType }) => resourceType === 'document')
  return requests
    .slice(Math.max(0, start))
    .some(({ resourceType, durationMs }) => AWAITED.has(resourceType) && durationMs === undefined)
}

/**
 * The trees of the page once it has settled and `wanted` accepts them. At the limit it gives the last
 * that it read: a page with a ticker or a long poll never settles, and can still be judged.
 */
export async function settledTrees(
  target: Target,
  call: Call,
  timeout: number | undefined,
  wanted: (trees: Trees) => boolean,
): Promise<Trees> {
  const { tab, steps, label } = target
  await tab.open(call)
  const limitMs = Math.min(call.attempt.host.timeouts.assertion || Infinity, timeout || Infinity)
  const deadline = new Deadline(limitMs === Infinity ? 0 : limitMs)
  if (steps) await untilOne({ tab, steps, label }, call, deadline)

  const options = { timeout: tab.limitFor('action'), signal: call.signal }
  const read = async (driver: DriverPage): Promise<Trees | 'gone'> => {
    const [page, title] = await Promise.all([treeOf(tab, undefined, options), driver.commands.title()])
    const whole = { page, url: withoutSecrets(driver.url(), target), title: withoutSecrets(title, target) }
    if (!steps) return { ...whole, scope: page }
    if ((await driver.locate(steps).count()) !== 1) return 'gone'
    return { ...whole, scope: await treeOf(tab, steps, options), scoped: true }
  }
  let quiet: { content: string; since: number } | undefined
  const done = (trees: Trees | 'gone'): boolean => {
    if (trees === 'gone' || isLoading(call.attempt.diagnostics.networkRecords)) {
      quiet = undefined
      return false
    }
    const content = JSON.stringify(trees.scope)
    if (quiet?.content !== content) quiet = { content, since: now() }
    return now() - quiet.since >= QUIET_MS && wanted(trees)
  }

  const watched = await watch(tab, call, deadline, { read, done })
  const silence = silenceOf(watched)
  if (silence) throw new ProofrunError('timeout', `${call.title} could not read the page.\n${silence}`)
  if (watched.last !== 'gone') return watched.last!
  const message = `${call.title} needs one element, and ${label} no longer matches exactly one.`
  throw new ProofrunError('not_found', message, { locator: label })
}
