import {
  bySelector,
  CONTEXT_OPTIONS,
  Deadline,
  type DriverBrowser,
  type DriverPage,
  LATE,
  type RequestCheck,
  type Response,
  sleep,
  within,
} from '@proofrun/core'
import { firstLine, formatDuration, isProofrunError, messageOf } from '@proofrun/results'
import type { Profile } from '../file.ts'
import { captureLogin, openWithLogin } from './state.ts'
import type { Login } from './store.ts'
import { checkPathOf, type Reading, type Refusal, refusalOf } from './verdict.ts'

const POLL_MS = 50
const CLOSE_LIMIT_MS = 5000
/** On top of the waits that the config sets, for a page that hangs. */
const SLACK_MS = 60_000

/** `login` is the state after the check. Keep it in place of the old: the app may have renewed a token. */
export type LoginCheck = { state: 'signed_in'; login: Login } | Refusal

export interface CheckOptions {
  /** The config's `use`, for such things as a proxy and HTTP credentials. Other keys are ignored. */
  use?: Record<string, unknown>
  navigationMs?: number
  mayLeave?: RequestCheck
}

async function shows(page: DriverPage, selector: string | undefined): Promise<boolean> {
  if (selector === undefined) return false
  return (
    (await page.locate([...bySelector(selector), { kind: 'filter', filter: { visible: true } }]).count()) > 0
  )
}

const causeOf = (error: unknown): string =>
  /net::\w+/.exec(messageOf(error))?.[0] ?? firstLine(messageOf(error)).replace(/^[\w.]+: |\.$/g, '')

/** The page may pass through the login page and come back, so only `loggedInSelector` ends the wait early. */
async function visit(page: DriverPage, profile: Profile, navigationMs: number): Promise<Refusal | undefined> {
  const { loggedInSelector, loggedOutSelector, timeoutMs = 3000 } = profile.sessionCheck ?? {}
  const address = profile.baseURL + checkPathOf(profile)
  try {
    for (const selector of [loggedInSelector, loggedOutSelector]) await shows(page, selector)
  } catch (error) {
    return { state: 'check_wrong', reason: `a selector of sessionCheck is not valid: ${causeOf(error)}` }
  }

  const statuses = new Map<string, number>()
  let latest: Reading | undefined
  /** Where a driver sees no responses, only the selector can show that the login holds. */
  const ifSeen = <Value>(read: () => Value): Value | undefined => {
    try {
      return read()
    } catch (error) {
      if (loggedInSelector && isProofrunError(error) && error.failureClass === 'unsupported') return undefined
      throw error
    }
  }
  ifSeen(() =>
    page.on?.('response', (payload) => {
      const response = payload as Response
      if (!response.request().isNavigationRequest()) return
      latest = { url: response.url(), status: response.status(), showsLoggedIn: false, showsLoggedOut: false }
      statuses.set(latest.url, response.status())
    }),
  )
  // A browser puts a page of its own in place of an error without a body.
  const failed = (cause: string): Refusal =>
    (latest && latest.status! >= 400 ? refusalOf(latest, profile) : undefined) ?? {
      state: 'unreachable',
      reason: `${address} did not load: ${cause}`,
    }

  let status: number | undefined
  try {
    const response = await page.commands.goto(address, { timeout: navigationMs, waitUntil: 'load' })
    status = ifSeen(() => response?.status())
  } catch (error) {
    if (!/interrupted by another navigation/.test(messageOf(error))) return failed(causeOf(error))
  }
  for (const deadline = new Deadline(timeoutMs); ; await sleep(POLL_MS)) {
    const isLast = deadline.remainingMs === 0
    const url = page.url()
    if (!url.startsWith('http')) return failed('it led to a page that could not be opened')
    status = statuses.get(url.split('#', 1)[0]!) ?? status
    const shown = await Promise.all([shows(page, loggedInSelector), shows(page, loggedOutSelector)]).catch(
      (error: unknown) => (page.isClosed() ? Promise.reject(error) : undefined),
    )
    if (!shown || page.isLeaving() || page.url() !== url) continue
    const refusal = refusalOf({ url, status, showsLoggedIn: shown[0], showsLoggedOut: shown[1] }, profile)
    if (isLast || (loggedInSelector && !refusal)) return refusal
  }
}

/** Opens the profile's `sessionCheckPath` with a login, in a context of its own that no test sees. */
export async function checkLogin(
  browser: DriverBrowser,
  profile: Profile,
  login: Login,
  { use = {}, navigationMs = 30_000, mayLeave }: CheckOptions = {},
): Promise<LoginCheck> {
  const options = Object.fromEntries(Object.entries(use).filter(([name]) => name in CONTEXT_OPTIONS))
  const { context, pages } = await openWithLogin(browser, options, login, {
    check: mayLeave,
  })
  const check = async (): Promise<LoginCheck> =>
    (await visit(await context.newPage(), profile, navigationMs)) ?? {
      state: 'signed_in',
      login: await captureLogin(context, pages(), login),
    }
  const limitMs = navigationMs + (profile.sessionCheck?.timeoutMs ?? 0) + SLACK_MS
  try {
    const outcome = await within(limitMs, check())
    if (outcome !== LATE) return outcome
    const reason = `${checkPathOf(profile)} did not come to rest within ${formatDuration(limitMs)}`
    return { state: 'unreachable', reason }
  } finally {
    await within(
      CLOSE_LIMIT_MS,
      context.close().catch(() => {}),
    )
  }
}
