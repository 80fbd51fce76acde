import { describeIssue } from '@proofrun/core'
import { z } from 'zod'
import { LIMITS } from './limits.ts'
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
    count: z.union(
      [
        z.int().nonnegative(),
        z.templateLiteral(['{', z.string().regex(/^[A-Za-z_][\w-]*$/), '}']),
        querySchema,
      ],
      'expected a whole number or a query, or a value as "{name}"',
    ),
  }),
  sum: z.strictObject({
    find: z.union([querySchema, z.array(querySchema).min(1)], 'expected a query, or a list of one or more'),
    sum: querySchema,
  }),
  sorted: z.strictObject({
    find: querySchema,
    sorted: z.enum(['asc', 'desc']),
    by: z.enum(['number', 'date', 'text']),
  }),
  url: z.strictObject({
    url: z
      .string()
      .regex(/^(?:\/(?!\/)|\{[\w-]+\}$)/, 'expected a path with no origin, such as "/orders?page=2"'),
  }),
  title: z.strictObject({ title: text }),
  noNewText: z.strictObject({ noNewText: z.literal(true) }),
}

/** Runs before anything that recurses, and stops at the first excess, even in an object that holds itself. */
function excessOf(pin: unknown[]): string | undefined {
  if (pin.length > LIMITS.clauses)
    return `A pin has at most ${LIMITS.clauses} clauses, and this has ${pin.length}.`
  const tooLong = `A pin is at most ${LIMITS.pinLength} characters of JSON.`
  // The list, a clause, a list of queries and a state are the levels that are no query.
  const pending = [{ value: pin as unknown, levels: LIMITS.queryDepth + 4, queries: 1 }]
  for (const { value, levels, queries } of pending) {
    if (typeof value !== 'object' || value === null) continue
    if (levels === 0 || queries > LIMITS.queryDepth)
      return `A pin nests at most ${LIMITS.queryDepth} queries by \`within\` and \`near\`.`
    for (const [key, inner] of Object.entries(value)) {
      const nests = Number(key === 'within' || key === 'near')
      if (pending.push({ value: inner, levels: levels - 1, queries: queries + nests }) > LIMITS.pinLength)
        return tooLong
    }
  }
  return JSON.stringify(pin).length > LIMITS.pinLength ? tooLong : undefined
}

/** Gives the query, or a sentence that says what is wrong with it. */
export function parseQuery(json: unknown): PinQuery | string {
  const excess = excessOf([{ find: json }])
  if (excess) return excess
  const parsed = querySchema.safeParse(json, { reportInput: true })
  return parsed.success ? parsed.data : describeIssue(querySchema, parsed.error.issues[0]!)
}

/** Gives the pin, or a sentence that says what is wrong with it. */
export function parsePin(json: unknown): Pin | string {
  if (!Array.isArray(json) || json.length === 0) return 'A pin is a list of one clause or more.'
  const excess = excessOf(json)
  if (excess) return excess
  const pin: Pin = []
  for (const [index, clause] of json.entries()) {
    const keys = Object.keys(Object(clause) as object)
    const schema = Object.entries(CLAUSES).find(([kind]) => keys.includes(kind))?.[1]
    if (!schema) {
      const known = Object.keys(CLAUSES).join(', ')
      return `Clause ${index + 1} is { ${keys.join(', ')} }, and this Proofrun knows only clauses with one of ${known}. Rewrite it, or upgrade Proofrun.`
    }
    const parsed = schema.safeParse(clause, { reportInput: true })
    if (!parsed.success) return `In clause ${index + 1}, ${describeIssue(schema, parsed.error.issues[0]!)}`
    pin.push(parsed.data)
  }
  return pin
}
