import {
  CONTEXT_OPTIONS,
  Deadline,
  type DriverPage,
  formatTree,
  LATE,
  pictureOf,
  type Response,
  sleep,
  treeOf,
  within,
} from '@proofrun/core'
import { openWithLogin, type Profile } from '@proofrun/profiles'
import { formatDuration, ProofrunError, truncate, usageError } from '@proofrun/results'
import { type LoginProject, loginProjectAt } from '../logins/project.ts'
import { loadFailure } from '../logins/window.ts'
import { Workspace, type WorkspaceOptions } from '../logins/workspace.ts'
import { addressOf, chooseProfile, isOwn } from './address.ts'
import { loginBehindGate, readOnlyCheck } from './gate.ts'

const LIMITS = { tree: 20_000, records: 20, text: 500 }
/** A page is read once it has been the same, with no request open, for `QUIET_MS`; or else after `SETTLE_MS`. */
const QUIET_MS = 300
const SETTLE_MS = 5000
const READ_LIMIT_MS = 30_000

export interface LookOptions extends WorkspaceOptions {
  /** Needed where the project has several, unless `defaultEnv` has just one. */
  profile?: string
  /** A path, or an address on one of the profile's origins. Its `startPath` by default. */
  path?: string
  screenshot?: boolean
}

/** Its texts come from the app, with secrets masked. */
export interface Look {
  profile: string
  /** After redirects. */
  url: string
  status?: number
  title: string
  /** The accessibility tree, in the form of a run's `aria` evidence. */
  aria: string
  consoleErrors: string[]
  /** The writes that the page tried, as `POST <url>`. */
  stoppedRequests: string[]
  /** Why this may not be the whole picture. */
  notes: string[]
  /** A PNG of the viewport. The one key that is not JSON. */
  screenshot?: Buffer
}

/** Reads until the answer stays the same. A navigation can take the document away meanwhile. */
async function settled(
  read: () => Promise<string>,
  isBusy: () => boolean,
): Promise<{ text: string; isStill: boolean }> {
  let last: string | undefined
  for (const deadline = new Deadline(SETTLE_MS); deadline.remainingMs > 0; await sleep(QUIET_MS)) {
    const text = await read().catch(() => undefined)
    if (text !== undefined && text === last && !isBusy()) return { text, isStill: true }
    last = isBusy() ? undefined : text
  }
  return { text: await read(), isStill: false }
}

async function look(
  workspace: Workspace,
  project: LoginProject,
  profile: Profile,
  url: string,
  wantsPicture: boolean,
): Promise<Look> {
  const { secrets, config } = project
  const notes = new Set<string>()
  const consoleErrors: string[] = []
  const stoppedRequests: string[] = []
  const clean = (text: string): string => truncate(secrets.mask(text), LIMITS.text)
  const keep = (list: string[], what: string) => (text: string) => {
    if (list.length < LIMITS.records) list.push(clean(text))
    else notes.add(`Only the first ${LIMITS.records} ${what} are given.`)
  }
  const check = readOnlyCheck(project, profile, keep(stoppedRequests, 'stopped requests'))

  await workspace.serve(profile)
  const login = await loginBehindGate(workspace, project, profile, (problem) => notes.add(problem))
  const use = Object.fromEntries(Object.entries(config.use).filter(([name]) => name in CONTEXT_OPTIONS))
  const open = new Set<object>()
  const browser = await workspace.hiddenBrowser()
  const { context } = await openWithLogin(browser, { ...use, serviceWorkers: 'block' }, login, {
    check,
    console({ level, text }) {
      if (level === 'error' || level === 'pageerror') keep(consoleErrors, 'console errors')(text)
    },
    request(record) {
      open.add(record)
      return () => void open.delete(record)
    },
  })
  const page: DriverPage = await context.newPage()
  const statuses = new Map<string, number>()
  page.on?.('response', (payload) => {
    const response = payload as Response
    if (response.request().isNavigationRequest()) statuses.set(response.url(), response.status())
  })
  await page.commands.goto(url, { timeout: config.timeouts.navigation }).catch((error: unknown) => {
    if (!/interrupted by another navigation/.test(String(error))) throw loadFailure(clean(url), error)
  })

  async function read(): Promise<Look> {
    const shown = { driver: page, session: { host: { secrets }, passwords: new Set<string>() } }
    const waiting = { timeout: READ_LIMIT_MS }
    const { text, isStill } = await settled(
      async () => formatTree(await treeOf(shown, undefined, waiting)),
      () => open.size > 0 || page.isLeaving(),
    )
    if (!isStill) notes.add(`The page was still loading or changing after ${formatDuration(SETTLE_MS)}.`)
    const title = clean(await page.commands.title())
    const screenshot = wantsPicture ? await pictureOf(shown, undefined, { ...waiting, mask: [] }) : undefined
    const at = new URL(page.url())
    if (!isOwn(at, profile)) {
      throw usageError(
        `${clean(url)} led to ${clean(`${at.protocol}//${at.host}`)}, which is not among the origins of "${profile.id}", so it is not shown.`,
      )
    }
    return {
      profile: profile.id,
      url: clean(at.href),
      status: statuses.get(at.href.split('#', 1)[0]!),
      title,
      aria: truncate(text, LIMITS.tree),
      consoleErrors: [...consoleErrors],
      stoppedRequests: [...stoppedRequests],
      notes: [...notes],
      ...(screenshot && { screenshot }),
    }
  }
  const seen = await within(SETTLE_MS + 2 * READ_LIMIT_MS, read())
  if (seen === LATE)
    throw new ProofrunError('timeout', `${clean(url)} does not answer: a script may keep it busy.`)
  return seen
}

/** Opens one page as a profile, headless and with every write stopped. What it starts is stopped again. */
export async function lookAtPage(root: string, options: LookOptions = {}): Promise<Look> {
  const project = await loginProjectAt(root)
  const profile = chooseProfile(project, options.profile)
  const url = addressOf(profile, options.path)
  const workspace = new Workspace(project, options)
  const seen = await workspace.run(() => look(workspace, project, profile, url, options.screenshot ?? false))
  if (seen) return seen
  throw new ProofrunError('interrupted', 'The look at the page was cancelled.')
}
