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

/** Keeps a picture and a snapshot of the pages used last. What a broken page cannot give is left out. */
export async function captureEvidence(attempt: Attempt): Promise<void> {
  const tabs = [...attempt.pages].filter((tab) => !tab.isClosed && !tab.session.lost).toReversed()
  const options = { timeout: LIMITS_MS.answering }
  const taken = await Promise.all(
    tabs.slice(0, PAGE_LIMIT).map((tab, index) => {
      const take = patienceFor(tab)
      return Promise.all([
        take(pictureOf(tab, undefined, { ...options, mask: [] })),
        index === 0 ? take(treeOf(tab, undefined, options)) : LATE,
      ])
    }),
  )
  const step = attempt.steps.latest
  try {
    for (const [picture, tree] of taken) {
      if (picture !== LATE) attempt.keep({ kind: 'screenshot', step }, picture, 'png')
      if (typeof tree !== 'symbol') attempt.keep({ kind: 'aria', step }, formatTree(tree), 'yml')
    }
  } catch {
    // Saving has failed the attempt, with the reason.
  }
}
