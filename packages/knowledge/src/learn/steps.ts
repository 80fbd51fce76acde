import { type Act, attemptsOf, type Run, testsOf, type Turn } from '@proofrun/results'
import type { KnowledgeRecord } from '../types.ts'
import { isAction, isAmong, sameTarget } from './actions.ts'
import { readAsked } from './asked.ts'

/** One `ai.act` of a run, as evidence. */
export interface ActStep {
  /** The run's folder. */
  dir: string
  /** The test's id and the step's index, as entries and candidates hold them. */
  place: { test: string; step?: number }
  act: Act
  /** Whether a later assertion bore it out. */
  confirmed: boolean
  /** Why it proves less than a step of a passed test in a whole run. */
  incomplete?: string
  /** The actions that led somewhere. */
  path: Turn[]
  /** Empty unless it is confirmed. */
  decisions: Decision[]
}

/** A recorded request to the planner whose right answer is known, because the step was confirmed. */
export interface Decision {
  step: ActStep
  /** What the planner answered. It is `right` unless it took a wrong turn. */
  turn: Turn
  right: Turn
}

const IDLE = new Set(['wait', 'look_up', 'done', 'give_up'])

const isSent = ({ action, status }: Turn): boolean => status === 'done' && !IDLE.has(action)
const isSame = (a: Turn, b: Turn): boolean => a.sentence === b.sentence
const onlyMoves = ({ action, value }: Turn): boolean =>
  ['click', 'hover', 'goto', 'back'].includes(action) || (action === 'press' && value === 'Escape')

/**
 * The turns of each dead end, with the way back. A form that is saved also leaves the page as it was, so a round trip
 * counts only if nothing was entered on it and the step's work was still to come.
 */
function detoursOf(dir: string, turns: Turn[]): Turn[][] {
  const pageOf = (turn: Turn): string => {
    const { url, tree } = readAsked(dir, turn) ?? {}
    return JSON.stringify([turn.screen, url, tree])
  }
  const pages = turns.some(({ deadEnd }) => deadEnd) ? turns.map(pageOf) : []
  const detours: Turn[][] = []
  for (let start = 0; start < turns.length; start++) {
    if (!turns[start]!.deadEnd) continue
    const end = pages.indexOf(pages[start]!, start + 2)
    const trip = turns.slice(start, end)
    if (end < 0 || !trip.filter(isSent).every(onlyMoves) || !turns.slice(end).some(isSent)) continue
    detours.push(trip)
    start = end - 1
  }
  return detours
}

/** What was done inside a dead end is no decision: it was neither right nor the mistake. */
function decisionsOf(step: ActStep, detours: Turn[][]): Decision[] {
  const inside = new Set(detours.flatMap((trip) => trip.slice(1)))
  const turns = step.act.turns.filter((turn) => !inside.has(turn))
  const isRight = (turn: Turn): boolean =>
    step.path.includes(turn) || (turn.action === 'done' && turn.status === 'done')
  return turns.flatMap((turn, index) => {
    if (turn.source === 'replayed') return []
    if (isRight(turn)) return { step, turn, right: turn }
    const right = turns.slice(index).find(isRight)
    // An action that was too early, and right a moment later, is no wrong turn.
    return IDLE.has(turn.action) || right?.screen !== turn.screen || isSame(turn, right)
      ? []
      : { step, turn, right }
  })
}

export function stepsOf({ dir, result }: Run): ActStep[] {
  return testsOf(result).flatMap((test) =>
    attemptsOf(test).flatMap(({ acts = [], actsConfirmed = [], status }) => {
      const confirmed = new Set(actsConfirmed.map(({ actId }) => actId))
      const doubt = status === 'passed' ? undefined : 'a test that used it did not pass'
      return acts.map((act) => {
        const detours = detoursOf(dir, act.turns)
        const step: ActStep = {
          dir,
          place: { test: test.testId, step: act.step },
          act,
          confirmed: act.status === 'done' && confirmed.has(act.actId),
          incomplete: result.status === 'interrupted' ? 'a run that used it was interrupted' : doubt,
          path: act.turns.filter((turn) => isSent(turn) && !detours.some((trip) => trip.includes(turn))),
          decisions: [],
        }
        if (step.confirmed) step.decisions = decisionsOf(step, detours)
        return step
      })
    }),
  )
}

export const isPlanned = ({ act }: ActStep): boolean => act.turns.some(({ source }) => source !== 'replayed')

/** The screen on which a step began. */
export const startOf = ({ act }: ActStep): string | undefined => act.turns[0]?.screen

export const isWrongTurn = ({ turn, right }: Decision): boolean => turn !== right

/** A wrong turn that the step did not also need, earlier or later. */
export const isMistake = (decision: Decision): boolean =>
  isWrongTurn(decision) && !isAmong(decision.step.path, decision.turn)

/** The turns that found an element in place of a pinned one. */
export function healedTurnsOf({ path }: ActStep): Turn[] {
  return path.filter(
    ({ before, target }) =>
      before?.target && target && !path.some((turn) => sameTarget(before.target, turn.target)),
  )
}

export function wasServed({ id }: KnowledgeRecord, { knowledge = [] }: Turn): boolean {
  return knowledge.some((serving) => serving.id === id && serving.served)
}

export function advises({ lesson }: KnowledgeRecord, turn: Turn): boolean {
  return (lesson?.advises ?? []).some((action) => isAction(action, turn))
}
