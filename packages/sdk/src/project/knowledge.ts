import { readFileSync } from 'node:fs'
import path from 'node:path'
import { z } from 'zod'

export interface KnowledgeConfig {
  /** What the records are about. By default the name in `package.json`, or else `app`. */
  product?: string
  /** The tag of the build under test. By default the git commit. */
  build?: string | undefined
  /** For the records of one brief, policies aside. 800 by default. */
  tokenBudget?: number
  /** How often the gates may ask the planner after one run. 40 by default. These calls count towards `ai.maxCalls`. */
  maxGateCalls?: number
}

const name = z.string().trim().min(1).max(200)

/** Undefined when knowledge is off. */
export const knowledgeSchema = z.preprocess(
  (value) => (value === true ? {} : value === false ? undefined : value),
  z
    .strictObject(
      {
        product: name.optional(),
        // An environment variable that CI left empty names no build.
        build: z.preprocess((value) => (value === '' ? undefined : value), name.optional()),
        tokenBudget: z.int().nonnegative().optional(),
        maxGateCalls: z.int().nonnegative().optional(),
      } satisfies Record<keyof KnowledgeConfig, z.ZodType>,
      'expected true, false or an object',
    )
    .optional(),
)

/** Never the folder's name, which differs from clone to clone. */
export function productOf(root: string, { product }: KnowledgeConfig = {}): string {
  if (product) return product
  try {
    const text = readFileSync(path.join(root, 'package.json'), 'utf8').trim()
    return z.object({ name }).parse(JSON.parse(text)).name
  } catch {
    return 'app'
  }
}
