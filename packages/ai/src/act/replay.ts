import type { Turn } from '@proofrun/results'
import { recordOf } from './action.ts'
import { elementsOf, plainLocator } from './locate.ts'
import { perform } from './perform.ts'
import type { PinnedAction } from './pinned.ts'
import { reach, whenArrived } from './reach.ts'
import { screenOf } from './screen.ts'
import { uncovered } from './uncovered.ts'
import { look, type Miss, nodeOf, type Scene, urlOf } from './view.ts'

/** Where a replay stopped. */
export interface Stale extends Miss {
  /** The action that could not be sent, and those after it. */
  pending: PinnedAction[]
}

/** Sends the pinned actions in order. `isPatient` keeps the wait for a target off the test's clock. */
export async function replayActions(
  scene: Scene,
  actions: readonly PinnedAction[],
  isPatient: boolean,
): Promise<Stale | undefined> {
  const { call, wish, record } = scene
  for (const [index, action] of actions.entries()) {
    const reaching = reach(scene, action)
    const reached = await uncovered(
      scene,
      action,
      await (isPatient ? call.scope.part.untimed(reaching) : reaching),
    )
    if ('why' in reached) return { ...reached, pending: actions.slice(index) }
    const turn: Turn = {
      ...recordOf(action),
      source: 'replayed',
      status: 'refused',
      screen: screenOf(urlOf(wish)),
    }
    record.turns.push(turn)
    await perform(scene, action, reached, turn)
  }
  if (!wish.target.tab.isClosed) await whenArrived(scene, () => Promise.resolve(true))
  return undefined
}

/** Why what stopped a replay is a finding about the app, and no matter for a planner. */
export async function findingOf(scene: Scene, { pending, isElsewhere }: Stale): Promise<string | undefined> {
  const { values } = scene.wish
  const { target } = pending[0]!
  if (!target) return undefined
  const view = await whenArrived(scene, () => look(scene))
  if (isElsewhere && !nodeOf(target, view, values)) return 'the app did not arrive where the action belongs.'
  const { state, ...stateless } = target
  if (state && nodeOf(stateless, view, values)) return 'the element is there, in another state.'
  const hidden =
    view.root.all.some(({ role }) => role.endsWith('dialog')) && plainLocator(scene, target, true)
  if (hidden && !nodeOf(target, view, values) && (await elementsOf(hidden).count()) === 1)
    return 'the element is there, behind a dialog.'
  return undefined
}
