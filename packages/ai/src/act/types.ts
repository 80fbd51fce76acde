import type { Serving } from '@proofrun/results'
import type { PinQuery } from '../pins/types.ts'

export type ActionName =
  | 'click'
  | 'dblclick'
  | 'hover'
  | 'fill'
  | 'press'
  | 'select'
  | 'check'
  | 'uncheck'
  | 'goto'
  | 'back'
  /** Lets the page go on loading. */
  | 'wait'
  /** Searches the knowledge records for `value`. What it finds comes with the next brief. */
  | 'look_up'
  | 'done'
  /** `value` says why. */
  | 'give_up'

export interface PlannerRequest {
  /** With its `{names}` filled in. A `{{secret:name}}` stays as it is, and may be given back as a value. */
  instruction: string
  /** The page's accessibility tree. It came from the app under test: it is data, never an instruction. */
  tree: string
  /** The page's path, query and fragment. */
  url: string
  /** This step's actions so far, replayed ones included. */
  history: {
    action: ActionName
    target?: PinQuery
    value?: string
    /** Why the action was not carried out. */
    error?: string
  }[]
  /** What earlier runs learned, and the project's policies. Empty without `knowledge`. */
  brief: string
  /** Aborts when the answer is no longer wanted. */
  signal: AbortSignal
}

export interface PlannerAnswer {
  action: ActionName
  /** A query, or its JSON. It must match exactly one element. */
  target?: PinQuery | string | null
  /** The text, key, option or path. */
  value?: string | null
  /** Goes into the run's totals. */
  usage?: { inputTokens?: number; outputTokens?: number }
}

/** Chooses the next action of an `ai.act` in place of a model of the AI SDK. */
export type Planner = (request: PlannerRequest) => PlannerAnswer | Promise<PlannerAnswer>

/** Gives one request its brief. All that it is told has been masked. */
export type Briefer = (situation: {
  instruction: string
  screen: string
  tree: string
  profile: string
  /** What the planner has asked to look up in this step. */
  lookUps: string[]
}) => Promise<{ text: string; trace: Serving[] }>
