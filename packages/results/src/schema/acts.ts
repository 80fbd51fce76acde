import { z } from 'zod'

/** An action as a planner gives it and a pin keeps it. Its strings hold `{names}` and `{{secret:names}}` unfilled. */
const actionSchema = z.object({
  action: z.string(),
  /** A query of the pin language. */
  target: z.record(z.string(), z.unknown()).optional(),
  value: z.string().optional(),
  /** For a person to read: `click the button "Pay"`. */
  sentence: z.string(),
})
export type ActionRecord = z.infer<typeof actionSchema>

/** Why a brief did or did not hold one knowledge record. */
const servingSchema = z.object({
  id: z.string(),
  kind: z.string(),
  title: z.string(),
  channel: z.enum(['policy', 'advice', 'caution', 'lookup']),
  served: z.boolean(),
  /** Why it was not served. */
  cut: z.string().optional(),
  /** A candidate on trial. */
  canary: z.boolean().optional(),
  /** Within its channel, from 1. */
  rank: z.number(),
  score: z.number(),
  tokens: z.number(),
})
export type Serving = z.infer<typeof servingSchema>

const sourceSchema = z.enum(['planned', 'replayed', 'healed'])

/** One answer of the planner, its closing `done` included, or one replayed action. */
const turnSchema = actionSchema.extend({
  source: sourceSchema,
  /** A `refused` action was never sent. A `failed` one may have been. */
  status: z.enum(['done', 'refused', 'failed']),
  /** Why it was refused or failed. */
  note: z.string().optional(),
  /** The path of the page before the action, with its ids masked: `/orders/:id`. */
  screen: z.string(),
  /** The step of the locator's own action. */
  step: z.number().optional(),
  /** An artifact with the JSON of what the planner was asked, less the brief. Absent for a replayed action. */
  asked: z.string().optional(),
  /** The pinned action that a healed one stands in for. */
  before: actionSchema.optional(),
  /** It led nowhere: a later action came back to the page as it was before this one. */
  deadEnd: z.boolean().optional(),
  /** The trace of the brief that came with the request. */
  knowledge: z.array(servingSchema).optional(),
})
export type Turn = z.infer<typeof turnSchema>

/** One `ai.act`, without what it cost. */
export const actFields = {
  actId: z.string(),
  step: z.number().optional(),
  /** As written, with its `{names}` unfilled. */
  instruction: z.string(),
  status: z.enum(['done', 'failed']),
  source: sourceSchema,
  turns: z.array(turnSchema),
  /** Absent when pins are off. With the test's profile and the instruction, it names the entry of the pins file. */
  pin: z
    .object({
      test: z.string(),
      scope: z.string().optional(),
      occurrence: z.number(),
      state: z.enum(['held', 'stale', 'missing']),
      /** The actions that were pinned as the step began, a sentence for each. */
      stored: z.array(z.string()).optional(),
      /** The same for what a planned or healed step did. It is written once the step is confirmed. */
      offered: z.array(z.string()).optional(),
      /** Why the replay stopped. */
      staleness: z.string().optional(),
    })
    .optional(),
  error: z.string().optional(),
  /** It failed because the planner was not done within `maxSteps`. */
  outOfSteps: z.boolean().optional(),
  durationMs: z.number(),
}

/** An `ai.act` that a later assertion bore out. */
export const actConfirmedSchema = z.object({
  actId: z.string(),
  /** The pins file that its actions were written to, relative to the project root. */
  file: z.string().optional(),
})
