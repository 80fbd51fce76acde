import type { Call } from '../attempt/command.ts'
import type { DriverPage } from '../ports/driver.ts'
import { abortable, type Deadline, LATE, now, sleep, within } from '../timers.ts'
import { explain } from './faults.ts'
import type { Tab } from './tab.ts'

/** For changes that no observer sees: in frames, in shadow DOM, of layout alone. */
const POLL_MS = 100
const SPACING_MS = 16
/** A page that is slow to read is busy or large. It gets this many times as long for its own work. */
const REST_FACTOR = 3
/** However short the limit, the page is read once. */
const FIRST_READING_MS = 5000
const LAST_READING_MS = 250

export interface Watch<Reading> {
  read: (page: DriverPage) => Promise<Reading>
  /** Whether the wait is over. */
  done: (reading: Reading) => boolean
}

/** `last` is absent when the page never answered. `leaving` is a page that a navigation was replacing. */
export type Watched<Reading> =
  | { done: true; last: Reading }
  | { done: false; last?: Reading; leaving: boolean }

/** Reads the page, and again at each change, until `done` or the deadline. Every wait on a page is this one. */
export async function watch<Reading>(
  tab: Tab,
  call: Call,
  deadline: Deadline,
  { read, done }: Watch<Reading>,
): Promise<Watched<Reading>> {
  const page = tab.driver!
  let last: Reading | undefined
  for (let grace = FIRST_READING_MS; ; grace = LAST_READING_MS) {
    const startedAt = now()
    const changes = tab.changes.count
    const reading = await abortable(
      within(
        Math.max(grace, deadline.remainingMs),
        page.handlers?.runDue()?.then(() => read(page)) ?? read(page),
      ),
      call.signal,
    ).catch(async (error: unknown): Promise<typeof LATE> => {
      call.signal.throwIfAborted()
      const { kind } = tab.session.browsers.driver.explain(error)
      if (kind === 'navigated' || kind === 'timeout') return LATE
      throw await explain(error, tab.session, call)
    })
    const readMs = now() - startedAt
    if (reading !== LATE) {
      last = reading
      // An element is not hidden for having gone down with its browser.
      if (page.isClosed()) await tab.session.ruleOutLoss(call)
      if (!page.isLeaving() && done(reading)) return { done: true, last: reading }
    }
    if (deadline.remainingMs === 0) {
      const leaving = page.isLeaving()
      await tab.session.ruleOutLoss(call)
      return { done: false, last, leaving }
    }
    if (page.widgets) {
      await sleep(Math.min(page.widgets.restMs, deadline.remainingMs), call.signal)
      continue
    }
    await abortable(tab.changes.after(changes, page, Math.min(POLL_MS, deadline.remainingMs)), call.signal)
    if (changes === tab.changes.count) tab.session.useIdleTime()
    const spacingMs = Math.max(SPACING_MS, readMs + Math.min(POLL_MS, REST_FACTOR * readMs))
    const earlyMs = Math.min(spacingMs - (now() - startedAt), deadline.remainingMs)
    if (earlyMs > 0) await sleep(earlyMs, call.signal)
  }
}

/** Why a wait got no usable reading, if that is so. */
export function silenceOf(watched: Watched<unknown>): string | undefined {
  if (watched.done) return undefined
  if (watched.leaving) return 'The page was still waiting for the next one to load.'
  return watched.last === undefined
    ? 'The page did not answer. A script may be blocking it, or a dialog may be open.'
    : undefined
}
