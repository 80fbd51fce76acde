import { formatTree, sleep } from '@proofrun/core'
import { type FailureClass, plural, ProofrunError, sha256, type Turn } from '@proofrun/results'
import type { Means } from '../decide.ts'
import type { Values } from '../pins/pattern.ts'
import { settledTrees } from '../settle.ts'
import { type Action, recordOf, sends } from './action.ts'
import { Dialogue } from './ask.ts'
import type { Healing } from './healing.ts'
import { misuseOfSecret, perform } from './perform.ts'
import type { PinnedAction } from './pinned.ts'
import { withNames } from './placeholders.ts'
import { reachNode, whenArrived } from './reach.ts'
import { screenOf } from './screen.ts'
import { uncovered } from './uncovered.ts'
import { look, nodeOf, resolve, type Scene, type View } from './view.ts'

const WAIT_MS = 500
const MOST_REFUSALS = 3
/** These move a focus or a caret, which the tree does not show. */
const MOVING_KEY = /^(?:Shift\+)?(?:Tab|Arrow\w+|Page\w+)$/

/** An action that was not sent. The planner hears why, and may try another. */
interface Refusal {
  failureClass: FailureClass
  why: string
  /** The action may no longer be needed, so `done` may follow. */
  isMoot?: true
}

/** A view, and the state of the whole page: an action inside `within` may show its effect outside it. */
async function survey(scene: Scene): Promise<{ view: View; state: string }> {
  const { tab, steps } = scene.wish.target
  // First, because only the latest tree's refs can be acted on.
  const whole = steps && (await look({ ...scene, wish: { ...scene.wish, target: { tab, label: 'page' } } }))
  const view = await look(scene)
  return { view, state: sha256(`${view.url}\n${formatTree((whole ?? view).tree)}`) }
}

/** A heading that is new since the last action, if without it a replay could act on the screen before this one. */
function headingFor(
  { target }: Action,
  view: View,
  earlier: View | undefined,
  values: Values,
): string | undefined {
  if (!earlier || screenOf(earlier.url) !== screenOf(view.url) || !nodeOf(target, earlier, values))
    return undefined
  const headingsOf = ({ root }: View): string[] =>
    root.all
      .filter(({ role, text }) => role === 'heading' && text)
      .map(({ text }) => withNames(text, values, true).replace(/\d[\d.,]+\d/g, '{number}'))
  const known = new Set(headingsOf(earlier))
  return headingsOf(view).find((heading) => !known.has(heading))
}

/** The loop of one step: look, ask, act. */
class Plan {
  readonly #scene: Scene
  readonly #healing: Healing | undefined
  /** Of each action that was sent: the page before it, and what it did there. */
  readonly #trail: { turn: Turn; state: string; deed: string }[] = []
  #earlier: View | undefined

  constructor(scene: Scene, healing: Healing | undefined) {
    this.#scene = scene
    this.#healing = healing
  }

  async run(dialogue: Dialogue, maxSteps: number): Promise<void> {
    const { call, wish } = this.#scene
    let refusals: Refusal[] = []
    const failure = (ending: string): ProofrunError => {
      const last = refusals.at(-1)
      return new ProofrunError(
        last?.failureClass ?? 'evaluation_error',
        [ending, last?.why].filter(Boolean).join('\n'),
      )
    }
    for (let steps = 0; !wish.target.tab.isClosed; steps++) {
      const { action, turn } = await dialogue.next(await this.#settledView())
      const isLast = action.action === 'done' || action.action === 'give_up'
      if (!isLast && steps === maxSteps) {
        this.#scene.record.outOfSteps = true
        throw failure(
          `The planner was not done after ${plural(maxSteps, 'step')}. Split the instruction, or raise \`maxSteps\`.`,
        )
      }
      if (action.action === 'done' && this.#healing?.unfinished && refusals.length === 0)
        throw new ProofrunError('not_found', this.#healing.unfinished)
      if (action.action === 'done' && refusals.some(({ isMoot }) => !isMoot))
        throw failure('The planner said that it was done, but its last action was not carried out.')

      if (sends(action)) {
        const refusal = await this.#send(action, turn)
        const isAgain = refusals.some(({ why }) => why === refusal?.why)
        refusals = refusal ? [...refusals, refusal] : []
        turn.note = refusal?.why
        if (isAgain || refusals.length === MOST_REFUSALS)
          throw failure('The planner found no action that could be carried out.')
        continue
      }
      turn.status = 'done'
      if (action.action === 'give_up')
        throw failure(`The planner gave up${action.value ? `: ${action.value}` : '.'}`)
      if (action.action === 'done') return
      if (action.action === 'wait') await sleep(WAIT_MS, call.signal)
    }
  }

  async #settledView(): Promise<View> {
    const { call, wish } = this.#scene
    await settledTrees({ tab: wish.target.tab, label: 'page' }, call, undefined, () => true)
    const { view, state } = await whenArrived(this.#scene, () => survey(this.#scene))
    const left = this.#trail.findLastIndex((each) => each.state === state)
    if (left >= 0 && left < this.#trail.length - 1) this.#trail[left]!.turn.deadEnd = true
    return view
  }

  /** Judges the action on the page as it is now, which may not be as the planner saw it. */
  async #send(given: Action, turn: Turn): Promise<Refusal | undefined> {
    const scene = this.#scene
    const { values } = scene.wish
    const misuse = misuseOfSecret(given, scene.wish)
    if (misuse) throw new ProofrunError('evaluation_error', `The planner's answer cannot be used. ${misuse}`)
    const { view, state } = await whenArrived(scene, () => survey(scene))
    if (screenOf(view.url) !== turn.screen)
      return {
        failureClass: 'not_found',
        why: `The page went on to ${screenOf(view.url)} meanwhile.`,
        isMoot: true,
      }
    const found = given.target && resolve(given.target, view.root, values)
    if (found && 'why' in found) return found

    const deed = JSON.stringify([given.action, found?.node.index, given.value])
    const leave = this.#healing?.judge(given, found?.node, view) ?? {}
    if (typeof leave === 'string') return { failureClass: 'not_found', why: leave }
    const isRepeat = this.#trail.some((each) => each.state === state && each.deed === deed)
    if (isRepeat && !leave.before && !(given.action === 'press' && MOVING_KEY.test(given.value!))) {
      const why = `It is going in a loop: it has done this on the same page before: ${turn.sentence}.`
      return { failureClass: 'evaluation_error', why, isMoot: true }
    }
    const reached = await uncovered(
      scene,
      { ...given, target: found?.query },
      found ? await reachNode(scene, given, view, found) : {},
    )
    if ('why' in reached) return reached
    if (reached.isDisabled && !this.#healing && given.action !== 'hover')
      return { failureClass: 'not_actionable', why: `It cannot ${turn.sentence}: the element is disabled.` }

    const action: PinnedAction = {
      ...given,
      target: found?.query,
      // An address can be opened from anywhere.
      screen: given.action === 'goto' ? undefined : screenOf(view.url, values),
      heading: headingFor(given, view, this.#earlier, values),
    }
    if (leave.takesOver) delete this.#trail.at(-1)!.turn.before
    const isChanged = leave.before && recordOf(leave.before).sentence !== turn.sentence
    if (isChanged || (leave.before && this.#trail.length === 0)) turn.before = recordOf(leave.before!)
    await perform(scene, action, reached, turn)
    this.#healing?.advance(action, leave, view)
    this.#trail.push({ turn, state, deed })
    this.#earlier = view
    return undefined
  }
}

/** Has the planner carry out the instruction, or with `healing` what is left of its pin. */
export async function plan(scene: Scene, means: Means, healing?: Healing): Promise<void> {
  const dialogue = new Dialogue(scene, means)
  try {
    await new Plan(scene, healing).run(dialogue, scene.wish.maxSteps ?? means.settings.config.maxSteps)
  } finally {
    dialogue.save()
  }
}
