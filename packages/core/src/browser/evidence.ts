import type { Attempt } from '../attempt/attempt.ts'
import { LATE, within } from '../timers.ts'
import { pictureOf } from './screenshot.ts'
import { treeOf } from './snapshot.ts'
import type { Tab } from './tab.ts'
import { formatTree } from './tree.ts'

/** A page that answers may just be on a loaded machine. One that does not is hung, and worth no long wait. */
const LIMITS_MS = { answering: 15_000, silent: 3000 }
const PAGE_LIMIT = 3

/** Returns the way to wait for what one page gives. It asks first, since the work itself can keep a page busy. */
function patienceFor(tab: Tab): <Content>(work: Promise<Content>) => Promise<Content | typeof LATE> {
  const answer = tab.driver!.commands.evaluate(() => 0).catch(() => 0)
  const isSilent = within(LIMITS_MS.silent, answer).then((value) => value === LATE)
  return async (work) => {
    const settled = work.catch((): typeof LATE => LATE)
    const early = await within(LIMITS_MS.silent, settled)
    if (early !== LATE || (await isSilent) || tab.session.host.stopSignal.aborted) return early
    return within(LIMITS_MS.answering - LIMITS_MS.silent, settled)
  }
}

/** Keeps a picture and a snapshot of the pages used last, and of each app's. What a broken page cannot give is left out. */
export async function captureEvidence(attempt: Attempt): Promise<void> {
  const tabs = [...attempt.pages].filter((tab) => !tab.isClosed && !tab.session.lost).toReversed()
  const options = { timeout: LIMITS_MS.answering }
  const appOf = (tab: Tab): string | undefined => tab.session.variant.app?.name
  const isLatest = (tab: Tab): boolean => tabs.find((each) => appOf(each) === appOf(tab)) === tab
  const shown = tabs.filter((tab, index) => index < PAGE_LIMIT || isLatest(tab))
  const taken = await Promise.all(
    shown.map((tab) => {
      const take = patienceFor(tab)
      return Promise.all([
        take(pictureOf(tab, undefined, { ...options, mask: [] })),
        isLatest(tab) ? take(treeOf(tab, undefined, options)) : LATE,
      ])
    }),
  )
  const step = attempt.steps.latest
  try {
    for (const [index, [picture, tree]] of taken.entries()) {
      const app = appOf(shown[index]!)
      const about = { step, ...(app && { name: `apps.${app}` }) }
      if (picture !== LATE) attempt.keep({ kind: 'screenshot', ...about }, picture, 'png')
      if (typeof tree !== 'symbol') attempt.keep({ kind: 'aria', ...about }, formatTree(tree), 'yml')
    }
  } catch {
    // Saving has failed the attempt, with the reason.
  }
}
