import { messageOf, plural, type Turn } from '@proofrun/results'
import { Briefs, type BriefSettings, type Situation } from '../brief.ts'
import type { KnowledgeRecord, LessonAction } from '../types.ts'
import { spellsOut } from './actions.ts'
import { type Asked, readAsked } from './asked.ts'
import type { ActStep } from './steps.ts'

/** What the planner answered. */
export type Answer = LessonAction & { sentence: string }

/** Asks the planner again. It rejects when no answer came. */
export type AskAgain = (asked: Asked, brief: string) => Promise<Answer>

/** A request that was recorded, at the turn that answered it. */
export interface Asking {
  step: ActStep
  turn: Turn
}

/** Why the planner could not be asked. It says nothing of any record. */
class Untried extends Error {}

const askedOf = ({ step, turn }: Asking): Asked | undefined => readAsked(step.dir, turn)

export const isRecorded = (asking: Asking): boolean => askedOf(asking) !== undefined

/** Whether the planner's answer to a request is this recorded action. */
export function isAnswer(named: LessonAction, answer: Answer, asking: Asking): boolean {
  const written = asking.step.act.instruction
  return spellsOut(named, answer, { written, given: askedOf(asking)?.instruction ?? written })
}

export const isUnusable = ({ action }: Answer): boolean => action === 'none'

/** Any other answer leaves open what the planner would have done. */
export const isDecisive = (answer: Answer): boolean =>
  !isUnusable(answer) && answer.action !== 'wait' && answer.action !== 'look_up'

function situationOf(asking: Asking): Situation {
  const { step, turn } = asking
  const earlier = step.act.turns.slice(0, step.act.turns.indexOf(turn))
  return {
    instruction: askedOf(asking)?.instruction ?? step.act.instruction,
    screen: turn.screen,
    lookUps: earlier.flatMap(({ action, value }) => (action === 'look_up' && value) || []),
  }
}

/** The planner as one choice of records would brief it. */
interface Briefed {
  serves(record: KnowledgeRecord, asking: Asking): boolean
  /** Rejects with `Untried`. */
  answer: (asking: Asking) => Promise<Answer>
}

/** Puts recorded requests to the planner again, within one budget and never the same one twice. */
export class Trials {
  calls = 0
  /** Why no more is asked after this run. */
  obstacle: string | undefined
  readonly #ask: AskAgain
  readonly #settings: BriefSettings & { maxCalls: number }
  readonly #answers = new Map<string, Promise<Answer>>()

  constructor(ask: AskAgain, settings: BriefSettings & { maxCalls: number }) {
    this.#ask = ask
    this.#settings = settings
  }

  with(records: KnowledgeRecord[]): Briefed {
    let briefs: Briefs | undefined
    const briefOf = (asking: Asking) =>
      (briefs ??= new Briefs({ records }, this.#settings)).for(situationOf(asking))
    return {
      serves: ({ id }, asking) => briefOf(asking).trace.some((each) => each.id === id && each.served),
      answer: async (asking) => {
        if (this.obstacle) throw new Untried(this.obstacle)
        const { text } = briefOf(asking)
        const key = JSON.stringify([asking.turn.asked, text])
        if (!this.#answers.has(key)) this.#answers.set(key, this.#send(asking, text))
        return this.#answers.get(key)!
      },
    }
  }

  async #send(asking: Asking, brief: string): Promise<Answer> {
    const { maxCalls } = this.#settings
    if (this.calls >= maxCalls)
      this.obstacle ??= `The gates spent their budget of ${plural(maxCalls, 'call')} (knowledge.maxGateCalls).`
    if (this.obstacle) throw new Untried(this.obstacle)
    this.calls++
    try {
      return await this.#ask(askedOf(asking)!, brief)
    } catch (error) {
      // A provider that is down would cost a time-out for every record.
      throw new Untried((this.obstacle ??= messageOf(error)))
    }
  }
}

/** Gives `otherwise` the reason when the planner could not be asked. */
export async function unlessUntried<Value>(
  trial: Promise<Value>,
  otherwise: (reason: string) => Value,
): Promise<Value> {
  try {
    return await trial
  } catch (error) {
    if (error instanceof Untried) return otherwise(error.message)
    throw error
  }
}

/** A decision, for a person. */
export function placeOf({ step, turn }: Asking): string {
  return `in "${step.act.instruction}" on ${turn.screen}`
}
