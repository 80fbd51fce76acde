import { describeQuery } from '../pins/sentence.ts'
import { elementsOf } from './locate.ts'
import type { PinnedAction } from './pinned.ts'
import { reach, type Reached } from './reach.ts'
import type { Miss, Scene } from './view.ts'

const POINTING = new Set(['click', 'dblclick', 'hover', 'check', 'uncheck'])

/** Runs in the page. It scrolls as the action itself would. */
const areOnTop = (elements: Element[]): boolean[] =>
  elements.map((element) => {
    const { top, bottom } = element.getBoundingClientRect()
    if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: 'center', behavior: 'instant' })
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(
      (element.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2),
    )
  })

/**
 * A driver holds on to its element while a cover keeps it waiting, and a list that loads meanwhile may reuse that
 * element for another row. So a target that is known by its surroundings is found again once it can take the pointer.
 */
export async function uncovered(
  scene: Scene,
  action: PinnedAction,
  reached: Reached | Miss,
): Promise<Reached | Miss> {
  const { target } = action
  const { shown, target: page } = scene.wish
  if ('why' in reached || reached.isDisabled || page.tab.driver!.widgets) return reached
  if (!POINTING.has(action.action) || !(target?.near ?? target?.within ?? target?.has)) return reached
  const elements = elementsOf(reached.locator!)
  const reading = elements.readEach?.(areOnTop, undefined) ?? elements.evaluateAll(areOnTop)
  // Whatever kept the page from answering, the trial meets it too, and explains it.
  if ((await reading.catch(() => []))[0]) return reached
  await reached.locator!.describe(describeQuery(target, shown)).hover({ trial: true })
  return reach(scene, action)
}
