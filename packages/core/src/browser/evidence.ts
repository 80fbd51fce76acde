import type { Attempt } from '../attempt/attempt.ts'
import { LATE, within } from '../timers.ts'
import { pictureOf } from './screenshot.ts'
import { treeOf } from './snapshot.ts'
import { formatTree } from './tree.ts'

const LIMIT_MS = 3000
const PAGE_LIMIT = 3

/** Keeps a picture and a snapshot of the pages used last. What a broken page cannot give is left out. */
export async function captureEvidence(attempt: Attempt): Promise<void> {
  const tabs = [...attempt.pages].filter((tab) => !tab.isClosed && !tab.session.lost).toReversed()
  const options = { timeout: LIMIT_MS }
  const take = <Content>(work: Promise<Content>): Promise<Content | typeof LATE> =>
    within(LIMIT_MS, work).catch(() => LATE)
  const taken = await Promise.all(
    tabs
      .slice(0, PAGE_LIMIT)
      .map((tab, index) =>
        Promise.all([
          take(pictureOf(tab, undefined, { ...options, mask: [] })),
          index === 0 ? take(treeOf(tab, undefined, options)) : LATE,
        ]),
      ),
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
