import { RUN_ID, RUNNERS } from '@proofrun/sdk/project'
import { z } from 'zod'
import type { Answer } from './answer.ts'
import type { Session } from './session.ts'

/** One call of a tool. */
export interface Call {
  root: string
  session: Session
  /** Aborted when the client cancels the call or the server stops. */
  signal: AbortSignal
  /** Gives the means to say how far the work is. A client that asked for progress hears it once a second. */
  report(this: void, progress: () => string): void
}

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  title: string
  /** What follows its line in the catalog: how to call it, and what to do with the answer. */
  guide: string
  input: Shape
  /** It can replace or remove something. */
  destructive?: boolean
  /** It reaches the app. */
  openWorld?: boolean
  answer(input: z.output<z.ZodObject<Shape>>, call: Call): Answer | Promise<Answer>
}

/** Infers the input of `answer` from the schema. */
export const tool = <Shape extends z.ZodRawShape>(definition: Tool<Shape>): Tool<Shape> => definition

export const nameInput = z.string().min(1).max(1000)
export const indexInput = z.int().min(0)

export const runIdInput = z
  .string()
  .regex(RUN_ID, 'Give a run id from list_runs, or "latest". A folder is not taken')
export const runInput = runIdInput.default('latest').describe('A run id, or "latest"')

export const testInput = z
  .union([indexInput.transform(String), nameInput], "Give a test's number or id")
  .describe("The test's number in get_overview, from 0, or its id")
export const attemptInput = indexInput
  .optional()
  .describe('An earlier attempt of the test, from 0. The last by default')

export const envInput = nameInput
  .optional()
  .describe('An environment from list_profiles. Needed where the project has no defaultEnv')
export const runnerInput = z.enum(RUNNERS).optional().describe('Only where the project has both')
