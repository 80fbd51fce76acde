import { formatTree } from '@proofrun/core'
import type { Turn } from '@proofrun/results'
import type { Means } from '../decide.ts'
import { tooLargeToSend } from '../evidence.ts'
import { awaitReply, onBehalfOf } from '../judge/consult.ts'
import { withoutSecrets } from '../masking.ts'
import { fillIn } from '../pins/pattern.ts'
import { type Action, recordOf } from './action.ts'
import { addressOf } from './perform.ts'
import { filled, generalised } from './placeholders.ts'
import { actionOf } from './planner.ts'
import { screenOf } from './screen.ts'
import type { PlannerRequest } from './types.ts'
import type { Scene, View } from './view.ts'

type Question = Omit<PlannerRequest, 'brief' | 'signal'>

function questionOf({ wish, record }: Scene, view: View, limit: number): Question {
  const tree = formatTree(view.tree) || '(empty)'
  if (tree.length > limit) throw tooLargeToSend(limit)
  return {
    instruction: fillIn(wish.instruction, wish.shown),
    tree,
    url: view.url.replace(/^https?:\/\/[^/]*/, ''),
    history: record.turns.map((turn) => ({
      ...filled(turn as Action, wish.shown),
      ...(turn.note && { error: withoutSecrets(turn.note, wish.target) }),
    })),
  }
}

/** The dialogue of one step with its planner. */
export class Dialogue {
  readonly #scene: Scene
  readonly #means: Means
  readonly #asked = new Map<Turn, Question>()

  constructor(scene: Scene, means: Means) {
    this.#scene = scene
    this.#means = means
    Object.assign(scene.record, means.planning!.identity)
  }

  /** The next action, with names in place of values. Its turn is recorded as refused until it is carried out. */
  async next(view: View): Promise<{ action: Action; turn: Turn }> {
    const { call, wish, record } = this.#scene
    const { settings, calls, planning } = this.#means
    const question = questionOf(this.#scene, view, settings.config.maxEvidenceLength)
    const { instruction, tree, history } = question
    const screen = screenOf(view.url)
    const lookUps = history.filter(({ action }) => action === 'look_up').map(({ value }) => value!)
    const briefing = settings.briefer?.({
      instruction,
      screen,
      tree,
      profile: call.attempt.test.profile,
      lookUps,
    })
    const brief = briefing && (await call.scope.part.untimed(briefing))

    const { secrets } = call.attempt.host
    const replying = calls.make({
      ...onBehalfOf(call, wish.timeout, record),
      who: 'The planner',
      send: (signal) =>
        planning!.ask({ ...structuredClone(question), brief: secrets.mask(brief?.text ?? ''), signal }),
    })
    const given = secrets.maskData(actionOf(await awaitReply(call, replying, record)))
    call.progress = undefined
    const turn: Turn = {
      ...recordOf(given),
      source: record.source,
      status: 'refused',
      screen,
      knowledge: brief?.trace,
    }
    record.turns.push(turn)
    this.#asked.set(turn, question)
    if (given.action === 'goto' && !given.value!.includes('{'))
      given.value = addressOf(this.#scene, given.value!)
    const action = generalised(given, wish.values)
    return { action, turn: Object.assign(turn, recordOf(action)) }
  }

  /** Saved last, when it is known which of the texts were passwords. */
  save(): void {
    const { call, wish } = this.#scene
    const mask = (key: string, value: unknown): unknown =>
      typeof value === 'string' && key !== 'action' && key !== 'role'
        ? withoutSecrets(value, wish.target)
        : value
    for (const [turn, question] of this.#asked)
      turn.asked = call.attempt.save(Buffer.from(JSON.stringify(question, mask)), 'json')
  }
}
