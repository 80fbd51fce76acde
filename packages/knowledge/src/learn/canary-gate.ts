import type { Entry, KnowledgeRecord } from '../types.ts'
import { type ActStep, advises, isMistake, isWrongTurn, wasServed } from './steps.ts'
import {
  type Answer,
  type Asking,
  isAnswer,
  isDecisive,
  isRecorded,
  placeOf,
  type Trials,
  unlessUntried,
} from './trials.ts'

const MOST_TRIED = 3

export interface Serves {
  /** Of the run that has just ended. */
  steps: ActStep[]
  /** The records that are served without a flag. */
  proven: KnowledgeRecord[]
}

/** The first request that the planner answers otherwise, in a way that `counts`, under another brief. */
async function firstChanged(
  askings: Asking[],
  briefed: (asking: Asking) => Promise<Answer>,
  counts: (answer: Answer, asking: Asking) => boolean,
): Promise<(Asking & { otherwise: Answer }) | undefined> {
  for (const asking of askings.filter(isRecorded).slice(0, MOST_TRIED)) {
    const otherwise = await briefed(asking)
    if (!isAnswer(asking.turn, otherwise, asking) && counts(otherwise, asking))
      return { ...asking, otherwise }
  }
  return undefined
}

/** A served record is to blame for a wrong turn that it advised, if the planner does not take that turn without it. */
async function harmOf(record: KnowledgeRecord, { steps, proven }: Serves, trials: Trials): Promise<Entry[]> {
  const followed = steps
    .filter(({ incomplete }) => !incomplete)
    .flatMap(({ decisions }) => decisions)
    .filter((each) => isMistake(each) && wasServed(record, each.turn) && advises(record, each.turn))
  // Two records that give the same bad advice must not cover for each other.
  const harm = await firstChanged(
    followed,
    (asking) => trials.with(proven.filter((other) => !advises(other, asking.turn))).answer(asking),
    isDecisive,
  )
  if (!harm) return []
  const about = { record: record.id, ...harm.step.place }
  const reason = `Harmful: ${placeOf(harm)} it led the planner to ${harm.turn.sentence}, a wrong turn. Without it the planner chose to ${harm.otherwise.sentence}.`
  return [
    { type: 'outcome', ...about, outcome: 'harmful', reason },
    { type: 'hold', ...about, ...(record.status === 'candidate' && { gate: 'canary' }), reason },
  ]
}

/** Gate 2. The comparison is with no canary at all, or two that say the same would each seem needless. */
async function canaryOf(
  record: KnowledgeRecord,
  { steps, proven }: Serves,
  trials: Trials,
): Promise<Entry[]> {
  const without = trials.with(proven)
  const { warns, instruction } = record.lesson ?? {}
  const isUse = ({ step, turn }: Asking): boolean =>
    wasServed(record, turn) &&
    (warns
      ? step.act.instruction === instruction && warns.some(({ screen }) => screen === turn.screen)
      : advises(record, turn))

  // First, as no benefit makes up for a failed test. The app may be what is broken, so no harm is counted.
  const failed = steps
    .filter(({ confirmed, incomplete }) => !confirmed && incomplete)
    .flatMap((step) => step.act.turns.map((turn) => ({ step, turn })))
    .filter(isUse)
  // Only the same answer without it clears a canary.
  const suspect = await firstChanged(failed, without.answer, () => true)
  if (suspect) {
    const reason = `Inconclusive: ${placeOf(suspect)} it led the planner to ${suspect.turn.sentence}, and the test did not pass. The record or the app may be at fault.`
    return [{ type: 'hold', record: record.id, gate: 'canary', reason }]
  }

  const uses = steps.filter(({ incomplete }) => !incomplete).flatMap(({ decisions }) => decisions)
  const benefit = await firstChanged(
    uses.filter((decision) => !isWrongTurn(decision) && isUse(decision)),
    without.answer,
    (answer, asking) => warns?.some((each) => isAnswer(each, answer, asking)) ?? isDecisive(answer),
  )
  if (!benefit) return []
  const about = { record: record.id, ...benefit.step.place }
  const reason = `Served on trial ${placeOf(benefit)}, where the planner chose to ${benefit.turn.sentence} and the test passed. Without it the planner chose to ${benefit.otherwise.sentence}.`
  return [
    { type: 'receipt', ...about, gate: 'canary', reason },
    { type: 'outcome', ...about, outcome: 'helpful' },
  ]
}

/** What a served record did to a real run: harm, for any record, and for a canary gate 2. */
export function judgeServed(record: KnowledgeRecord, serves: Serves, trials: Trials): Promise<Entry[]> {
  const judge = async (): Promise<Entry[]> => {
    const harm = await harmOf(record, serves, trials)
    return harm.length > 0 || record.status === 'active' ? harm : canaryOf(record, serves, trials)
  }
  return unlessUntried(judge(), () => [])
}
