import type { Turn } from '@proofrun/results'
import { idOf } from '../store/record-file.ts'
import type { Candidate, Entry, KnowledgeRecord } from '../types.ts'
import { isAction, isAmong, sameActions, sameTarget } from './actions.ts'
import { lessonsOf } from './derive.ts'
import { type ActStep, advises, isMistake, isPlanned, isWrongTurn, startOf, wasServed } from './steps.ts'

/** A model may find another way through a step on every run. */
const MOST_PROCEDURES = 3

type Known = Pick<KnowledgeRecord, 'id' | 'kind' | 'screen' | 'lesson'>
/** A lesson under the id of the record that holds it. */
type Taught = Pick<Known, 'id' | 'kind'> & { step: ActStep }

const isOf = ({ lesson, screen }: Known, step: ActStep): boolean =>
  lesson?.instruction === step.act.instruction && screen === startOf(step)

/** A pin replays its dead ends too, and a replay does not mark them. The step's caution and procedure know them. */
function withoutKnownDetours(step: ActStep, live: KnowledgeRecord[]): ActStep {
  const own = live.filter(({ lesson }) => lesson?.instruction === step.act.instruction)
  const replayed = step.path.filter(({ source }) => source === 'replayed')
  const procedures = own.filter((record) => record.kind === 'procedure' && isOf(record, step))
  const hasDetour = own.some(({ lesson }) => replayed.some((turn) => isAmong(lesson?.warns, turn)))
  if (!hasDetour || procedures.length === 0) return step
  const isNeeded = (turn: Turn): boolean =>
    !replayed.includes(turn) || procedures.some((record) => advises(record, turn))
  return { ...step, path: step.path.filter(isNeeded) }
}

/** Whether a confirmed step shows a record to be true. */
function bearsOut(step: ActStep, record: KnowledgeRecord): boolean {
  const { kind, lesson } = record
  if (kind === 'procedure') return isOf(record, step) && sameActions(lesson?.advises, step.path)
  if (kind === 'fact') return step.path.some((turn) => advises(record, turn))
  return (
    lesson?.instruction === step.act.instruction &&
    step.decisions.some((decision) => isMistake(decision) && isAmong(lesson.warns, decision.turn))
  )
}

/** Why a confirmed step shows a record to be false. */
function objectionOf(step: ActStep, record: KnowledgeRecord): string | undefined {
  const { lesson } = record
  if (lesson?.instruction !== step.act.instruction) return undefined
  const worked = step.path.find((turn) => turn.source !== 'replayed' && isAmong(lesson.warns, turn))
  if (worked) return `The step was confirmed, and did ${worked.sentence}.`
  const wrong = step.decisions.find((decision) => isMistake(decision) && advises(record, decision.turn))
  return wrong && `It was a wrong turn to ${wrong.turn.sentence}.`
}

function outcomesOf(step: ActStep, record: KnowledgeRecord): Entry[] {
  const { place, incomplete } = step
  const about = { type: 'outcome', record: record.id, ...place } as const
  if (!bearsOut(step, record)) {
    const reason = incomplete ? undefined : objectionOf(step, record)
    return reason ? [{ ...about, outcome: 'contradicted', reason }] : []
  }
  const { decisions } = step
  // A canary's help is measured by gate 2.
  const helped =
    record.status === 'active' &&
    !decisions.some(isWrongTurn) &&
    decisions.some(({ turn }) => wasServed(record, turn) && advises(record, turn))
  return [{ ...about, outcome: helped ? 'helpful' : 'confirmed', incomplete }]
}

/** The healed turn that makes a record untrue. What still worked in this run, as for another profile, is true. */
function healingOf(step: ActStep, record: KnowledgeRecord, confirmed: ActStep[]): Turn | undefined {
  const isOwnProcedure = record.kind === 'procedure' && isOf(record, step)
  return step.act.turns.find(({ before, screen }) => {
    if (!before) return false
    const named = record.lesson?.advises?.find((action) =>
      isOwnProcedure
        ? isAction(action, before)
        : action.target && action.screen === screen && sameTarget(action.target, before.target),
    )
    if (!named) return false
    return !confirmed.some((other) =>
      isOwnProcedure ? bearsOut(other, record) : other.path.some((turn) => isAction(named, turn)),
    )
  })
}

/** Why a confirmed step ends a record. */
function endOf(step: ActStep, record: KnowledgeRecord, confirmed: ActStep[]): string | undefined {
  if (record.kind === 'unknown') return isOf(record, step) ? 'A later step got it done.' : undefined
  if (record.kind === 'caution') {
    const objection = step.incomplete ? undefined : objectionOf(step, record)
    return objection && !confirmed.some((other) => bearsOut(other, record)) ? objection : undefined
  }
  const healed = healingOf(step, record, confirmed)
  if (!healed) return undefined
  const successor = step.path.find((turn) => step.act.turns.indexOf(turn) >= step.act.turns.indexOf(healed))
  return `The step healed: ${healed.before!.sentence} → ${successor?.sentence ?? 'nothing'}.`
}

/** The lessons that are new, though a model may have worded a known one differently. */
function newsOf(
  steps: ActStep[],
  live: Known[],
  rejected: Known[],
  product: string,
): { fresh: Candidate[]; taught: Taught[] } {
  const known = [...live, ...rejected]
  const fresh: Candidate[] = []
  const taught: Taught[] = []
  for (const step of steps) {
    for (const candidate of lessonsOf(step, product)) {
      const { kind, screen, lesson } = candidate
      const peers = known.filter(
        (each) =>
          each.kind === kind &&
          each.screen === screen &&
          (kind === 'fact' || each.lesson?.instruction === lesson.instruction),
      )
      const twin = peers.find(
        (each) =>
          sameActions(each.lesson?.advises, lesson.advises) && sameActions(each.lesson?.warns, lesson.warns),
      )
      const answered =
        kind === 'unknown' && steps.some((other) => other.confirmed && isOf({ ...candidate, id: '' }, other))
      const isFull =
        kind === 'procedure' && peers.filter((each) => !rejected.includes(each)).length >= MOST_PROCEDURES
      if (answered || (!twin && isFull)) continue
      const id = twin?.id ?? idOf(candidate)
      taught.push({ id, kind, step })
      if (twin) continue
      fresh.push(candidate)
      known.push({ ...candidate, id })
    }
  }
  return { fresh, taught }
}

/**
 * What code alone concludes from a run's steps about the `live` records. Pure. A step that no assertion confirmed
 * counts neither for a record nor against it: the app may be broken. A `rejected` lesson is not learned in other words.
 */
export function conclude(
  recorded: ActStep[],
  live: KnowledgeRecord[],
  product: string,
  rejected: KnowledgeRecord[],
): { candidates: Candidate[]; entries: Entry[] } {
  const steps = recorded.map((step) => withoutKnownDetours(step, live))
  const confirmed = steps.filter((step) => step.confirmed)
  const planned = confirmed.filter(isPlanned)
  const endings = new Map(
    live.flatMap((record) => {
      const step = planned.find((each) => endOf(each, record, confirmed))
      return step ? [[record, step] as const] : []
    }),
  )
  const standing = live.filter((record) => !endings.has(record))
  const { fresh, taught } = newsOf(steps, standing, rejected, product)
  const supersessions = [...endings].map(([record, step]): Entry => {
    const heirs = taught.filter((each) => each.step === step)
    const own = record.kind !== 'fact' && isOf(record, step)
    const heir = heirs.find(({ kind }) => kind === (own ? 'procedure' : 'fact'))
    const reason = endOf(step, record, confirmed)!
    return { type: 'supersede', record: record.id, ...step.place, by: heir?.id, reason }
  })
  const outcomes = planned.flatMap((step) => standing.flatMap((record) => outcomesOf(step, record)))
  return { candidates: fresh, entries: [...supersessions, ...outcomes] }
}
