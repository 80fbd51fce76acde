import { plural } from '@proofrun/results'
import { namesScreen } from '../scope.ts'
import { harmOf, sinceFreshStart } from '../standing.ts'
import type { Entry, KnowledgeRecord } from '../types.ts'
import { isAction, isAmong } from './actions.ts'
import { advises, type Decision, isWrongTurn } from './steps.ts'
import {
  isAnswer,
  isDecisive,
  isRecorded,
  isUnusable,
  placeOf,
  type Trials,
  unlessUntried,
} from './trials.ts'

const MOST_TARGETS = 2
const MOST_CONTROLS = 6
/** Starts the reason of a hold that says nothing of the record, which is therefore tried again unasked. */
const UNTRIED = 'Not tried'

export interface Evidence {
  /** The folder of the run that has just ended. */
  dir: string
  /** Of that run and of recent ones, newest first. */
  decisions: Decision[]
  /** The records that are served without a flag. */
  proven: KnowledgeRecord[]
}

/** A wrong turn that the record claims to prevent. */
function isTarget(record: KnowledgeRecord, decision: Decision): boolean {
  if (!isWrongTurn(decision)) return false
  if (record.kind !== 'fact' && record.lesson?.instruction !== decision.step.act.instruction) return false
  return advises(record, decision.right) || isAmong(record.lesson?.warns, decision.turn)
}

/** Whether gate 1 has yet to reach a verdict on a record. */
export function isUntried({ held, passed }: KnowledgeRecord): boolean {
  return held ? held.reason.startsWith(UNTRIED) : passed.length === 0
}

/** Gate 1: with the record the planner must fix a wrong turn, and change no other decision. */
export async function replayGate(
  record: KnowledgeRecord,
  evidence: Evidence,
  trials: Trials,
): Promise<Entry | undefined> {
  const { held, history } = record
  const targets = evidence.decisions.filter((decision) => isTarget(record, decision) && isRecorded(decision))
  const hasNewEvidence = held && targets.some(({ step }) => step.dir === evidence.dir)
  // No receipt lifts the hold on a record that is marked harmful, or has done more harm than good.
  if (!(isUntried(record) || hasNewEvidence) || harmOf(history)) return undefined
  const entry = await unlessUntried(tryOut(record, targets, evidence, trials), (reason) =>
    isUntried(record) ? holdOf(record, `${UNTRIED}: ${reason}`) : undefined,
  )
  return entry?.type === 'hold' && entry.reason === held?.reason ? undefined : entry
}

function holdOf({ id }: KnowledgeRecord, reason: string, harmed?: Decision): Entry {
  return { type: 'hold', record: id, gate: 'replay', reason, ...harmed?.step.place }
}

/** Since it was last learned or accepted. */
function testsHarmedBy({ history }: KnowledgeRecord): Set<string> {
  return new Set(sinceFreshStart(history).flatMap((entry) => (entry.type === 'hold' && entry.test) || []))
}

async function tryOut(
  record: KnowledgeRecord,
  targets: Decision[],
  { decisions, proven }: Evidence,
  trials: Trials,
): Promise<Entry | undefined> {
  if (targets.length === 0)
    return holdOf(record, 'No benefit: no recorded step took a wrong turn that it would prevent.')
  const harmed = testsHarmedBy(record)
  // It is not cleared of harm by a run that leaves out the test which it harmed.
  if (![...harmed].every((test) => decisions.some(({ step }) => step.place.test === test))) return undefined
  const callsBefore = trials.calls
  const without = trials.with(proven)
  const withIt = trials.with([
    ...proven,
    { ...record, status: 'candidate', held: undefined, passed: ['replay'] },
  ])

  let fixed: { decision: Decision; mistake: string } | undefined
  let failure = ''
  for (const decision of targets.slice(0, MOST_TARGETS)) {
    const place = placeOf(decision)
    if (!withIt.serves(record, decision)) {
      failure = `${place} it was cut from the brief, which had no room for it`
      continue
    }
    const before = await without.answer(decision)
    if (isAnswer(decision.right, before, decision)) failure = `${place} the planner chose well without it`
    else if (!isDecisive(before))
      failure = `${place} the planner chose to ${before.sentence} without it, which shows nothing`
    else {
      const after = await withIt.answer(decision)
      if (isAnswer(decision.right, after, decision)) {
        fixed = { decision, mistake: before.sentence }
        break
      }
      failure = `${place} the planner chose to ${after.sentence} even with it`
    }
  }
  if (!fixed) return holdOf(record, `No benefit: ${failure}.`)

  const urgency = ({ step }: Decision): number =>
    2 * Number(harmed.has(step.place.test)) + Number(step.act.instruction !== record.lesson?.instruction)
  const others = decisions
    .filter((each) => each.turn.asked !== fixed.decision.turn.asked)
    .filter(
      (each) => namesScreen(record, each.turn.screen) && isRecorded(each) && withIt.serves(record, each),
    )
    .toSorted((a, b) => urgency(b) - urgency(a))
  const controls = others.slice(0, MOST_CONTROLS)

  const answers = await Promise.all(controls.map((control) => withIt.answer(control)))
  for (const [index, control] of controls.entries()) {
    const after = answers[index]!
    if (isAnswer(control.right, after, control)) continue
    const before = await without.answer(control)
    if (isAction(before, after)) continue
    if (isUnusable(after))
      return holdOf(record, `${UNTRIED}: ${placeOf(control)} the planner's answer could not be used.`)
    const change = `chose to ${after.sentence} with it, and to ${before.sentence} without`
    return holdOf(record, `Harmful: ${placeOf(control)} the planner ${change}.`, control)
  }

  const { decision, mistake } = fixed
  const cost = plural(trials.calls - callsBefore, 'planner call')
  const unchecked =
    others.length > controls.length
      ? 'gate 1 checked only some of the decisions that it could change'
      : undefined
  return {
    type: 'receipt',
    record: record.id,
    gate: 'replay',
    ...decision.step.place,
    reason: `Asked again ${placeOf(decision)}, the planner chose to ${decision.right.sentence} with it, and to ${mistake} without. It spoiled none of ${plural(controls.length, 'other decision')} (${cost}).`,
    incomplete: controls.length === 0 ? 'gate 1 had no other decision to check' : unchecked,
  }
}
