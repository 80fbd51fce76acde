import { z } from 'zod'
import type { Briefer, Planner } from './act/types.ts'
import type { AiConfig, Judge } from './types.ts'

export type Model = NonNullable<AiConfig['model']>

function isModel(value: unknown): boolean {
  if (typeof value === 'string') return value !== ''
  return typeof (value as { doGenerate?: unknown } | null | undefined)?.doGenerate === 'function'
}

export const maxStepsSchema = z.int().min(1).max(100)

export const aiConfig = z
  .strictObject({
    model: z.custom<Model>(isModel, 'expected a language model of the AI SDK').optional(),
    judge: z.custom<Judge>((value) => typeof value === 'function', 'expected a function').optional(),
    planner: z.custom<Planner>((value) => typeof value === 'function', 'expected a function').optional(),
    maxSteps: maxStepsSchema.default(15),
    maxEvidenceLength: z.int().positive().default(60_000),
    maxOutputTokens: z.int().positive().default(4096),
    maxRetries: z.int().nonnegative().default(2),
    maxCalls: z.int().nonnegative().optional(),
    concurrency: z.int().min(1).max(256).default(4),
  } satisfies Record<keyof AiConfig, z.ZodType>)
  .refine(({ model, judge }) => !model || !judge, {
    path: ['judge'],
    error: 'expected `model` or `judge`, not both',
  })

export interface AiSettings {
  config: z.output<typeof aiConfig>
  root: string
  /** A folder that the run's workers share, and that ends with the run. */
  tempDir: string
  /** The ids of all the project's profiles, in every environment. */
  profiles: string[]
  /** The names of all the config's targets. */
  targets: string[]
  /** The `origins` of each profile that has some, by its id. */
  origins?: Record<string, string[] | undefined>
  pins: 'update' | 'frozen' | 'off'
  /** Present with `knowledge`. */
  briefer?: Briefer
}
