import { firstLine, sha256, truncate, type Turn } from '@proofrun/results'
import type { Candidate, LessonAction } from '../types.ts'
import { isAmong } from './actions.ts'
import { type ActStep, healedTurnsOf, isMistake, isPlanned, isWrongTurn, startOf } from './steps.ts'

/** A planner that flounders must not flood the folder. */
const MOST_OF_A_KIND = 3
const NOTE_LIMIT = 200

type Draft = Omit<Candidate, 'product' | 'test' | 'step'>

const actionOf = ({ action, target, value, screen }: Turn): LessonAction => ({
  action,
  target,
  value,
  screen,
})
const noteOf = (text = ''): string => truncate(firstLine(text), NOTE_LIMIT).replace(/[.:]$/, '')

/** The same whatever the order of a target's keys, and the case of its words. */
function keyOf(...parts: unknown[]): string {
  const sorted = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value
  return sha256(JSON.stringify(parts, sorted).toLowerCase()).slice(0, 16)
}

function procedureOf({ act: { instruction }, path }: ActStep): Draft[] {
  if (path.length === 0) return []
  const advises = path.map(actionOf)
  const lines = path.map(({ sentence, screen }, index) => `${index + 1}. On ${screen}, ${sentence}.`)
  return [
    {
      kind: 'procedure',
      screen: path[0]!.screen,
      title: `How to do "${instruction}"`,
      text: lines.join('\n'),
      lesson: { key: keyOf(instruction, advises), instruction, advises },
    },
  ]
}

/** A fact serves every step that needs the element, and each has a value of its own. */
function withoutValue({ action, sentence, value = '' }: Turn): string {
  const quoted = JSON.stringify(value)
  if (action === 'fill') return sentence.slice(0, -` with ${quoted}`.length)
  return action === 'select' ? sentence.replace(quoted, 'an option') : sentence
}

/** Only of elements that were hard to find or have changed. A fact for every element would bury the others. */
function factsOf(step: ActStep): Draft[] {
  const { instruction } = step.act
  const foundLate = step.decisions
    .filter(
      (decision) => isWrongTurn(decision) && decision.turn.status === 'refused' && decision.right.target,
    )
    .map(({ right }) => right)
  return [...new Set([...healedTurnsOf(step), ...foundLate])].map((turn) => {
    const { action, target, screen } = turn
    return {
      kind: 'fact',
      screen,
      title: `An element for "${instruction}"`,
      text: `It is found this way: ${withoutValue(turn)}.`,
      lesson: { key: keyOf(screen, action, target), instruction, advises: [{ action, target, screen }] },
    }
  })
}

function cautionsOf(step: ActStep): Draft[] {
  const { instruction, turns } = step.act
  // That a pinned element is gone is told by the fact that names its successor.
  const gone = turns.flatMap(({ before }) => before ?? [])
  return step.decisions
    .filter(isMistake)
    .filter(({ turn }) => (turn.target ?? turn.action === 'goto') && !isAmong(gone, turn))
    .map(({ turn }) => ({
      kind: 'caution',
      screen: turn.screen,
      title: `A wrong turn in "${instruction}"`,
      text: `Do not ${turn.sentence}. ${turn.status === 'done' ? 'It led nowhere' : `It was not carried out: ${noteOf(turn.note)}`}.`,
      lesson: { key: keyOf(instruction, actionOf(turn)), instruction, warns: [actionOf(turn)] },
    }))
}

/** An outage or a stopped run raises no question about the app. Nor does a failed heal, whose pin knows the way. */
function unknownOf(step: ActStep): Draft[] {
  const { instruction, status, source, turns, outOfSteps } = step.act
  const last = turns.at(-1)
  const gaveUp = last?.action === 'give_up'
  if (status !== 'failed' || source !== 'planned' || !last || !(gaveUp || outOfSteps)) return []
  const screen = startOf(step)
  const ending = gaveUp ? `gave up on ${last.screen}` : `ran out of steps on ${last.screen}`
  return [
    {
      kind: 'unknown',
      screen,
      title: `How is "${instruction}" done?`,
      text: `The planner ${ending}${gaveUp && last.value ? `: ${noteOf(last.value)}` : ''}.`,
      lesson: { key: keyOf(instruction, screen), instruction },
    },
  ]
}

/** All that one step could teach, whether or not it is known already. */
export function lessonsOf(step: ActStep, product: string): Candidate[] {
  if (!isPlanned(step)) return []
  const kinds = step.confirmed ? [procedureOf, factsOf, cautionsOf] : [unknownOf]
  return kinds
    .flatMap((derive) => derive(step).slice(0, MOST_OF_A_KIND))
    .map((draft) => ({ ...draft, product, ...step.place }))
}
