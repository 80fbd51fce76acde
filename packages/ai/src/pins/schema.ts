import { describeIssue } from '@proofrun/core'
import { z } from 'zod'
import type { Pin, PinClause, PinMatch, PinQuery } from './types.ts'

const text = z.string().regex(/\S/, 'expected some text')
const mixed = z.union([z.boolean(), z.literal('mixed')])

// Strict, unlike other stored formats: a misspelt key that was ignored would make a pin easier to pass.
const MATCH = {
  role: text.optional(),
  name: text.optional(),
  // Empty for a field with no value.
  text: z.string().optional(),
  has: text.optional(),
  state: z
    .strictObject({
      active: z.boolean(),
      checked: mixed,
      disabled: z.boolean(),
      expanded: z.boolean(),
      invalid: z.union([z.boolean(), z.string()]),
      level: z.int(),
      pressed: mixed,
      selected: z.boolean(),
    })
    .partial()
    .optional(),
}

/** Whether it asks anything of a node. */
function describesNode({ role, name, text: own, has, state = {} }: PinMatch): boolean {
  return [role, name, own, has, ...Object.values(state)].some((value) => value !== undefined)
}

const matchSchema = z.strictObject(MATCH).refine(describesNode, 'expected role, name, text, has or state')

const querySchema: z.ZodType<PinQuery> = z
  .strictObject({
    ...MATCH,
    within: z.lazy(() => querySchema).optional(),
    column: text.optional(),
    near: z.lazy(() => querySchema).optional(),
    up: z.int().nonnegative().optional(),
  })
  .refine(
    (query) => describesNode(query) || query.column !== undefined,
    'expected role, name, text, has, state or column',
  )
  .refine(({ near, up }) => near !== undefined || up === undefined, 'expected `near` beside `up`')

/** Each kind of clause, under the key that tells it from the others. */
const CLAUSES: Record<string, z.ZodType<PinClause>> = {
  are: z.strictObject({
    find: querySchema,
    are: z.array(matchSchema).min(1, 'expected at least one (absence is "count": 0)'),
  }),
  count: z.strictObject({
    find: querySchema,
    count: z.union([z.int().nonnegative(), querySchema], 'expected a whole number or a query'),
  }),
}

/** Gives the pin, or a sentence that says what is wrong with it. */
export function parsePin(json: unknown): Pin | string {
  if (!Array.isArray(json) || json.length === 0) return 'A pin is a list of one clause or more.'
  const pin: Pin = []
  for (const [index, clause] of json.entries()) {
    const keys = Object.keys(Object(clause) as object)
    const schema = Object.entries(CLAUSES).find(([kind]) => keys.includes(kind))?.[1]
    if (!schema) {
      const known = Object.keys(CLAUSES).map((kind) => `{ find, ${kind} }`)
      return `Clause ${index + 1} is { ${keys.join(', ')} }, and this Proofrun knows only ${known.join(' and ')}. Rewrite it, or upgrade Proofrun.`
    }
    const parsed = schema.safeParse(clause, { reportInput: true })
    if (!parsed.success) return `In clause ${index + 1}, ${describeIssue(schema, parsed.error.issues[0]!)}`
    pin.push(parsed.data)
  }
  return pin
}
