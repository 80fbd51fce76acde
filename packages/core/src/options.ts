import { types } from 'node:util'
import { truncate, usageError } from '@proofrun/results'
import type { z } from 'zod'
import { describeIssue } from './schema-issue.ts'
import { show } from './show.ts'

const isNumber = (value: unknown): boolean => typeof value === 'number' && value >= 0
const isText = (value: unknown): boolean => typeof value === 'string' || types.isRegExp(value)
const isBoolean = (value: unknown): boolean => typeof value === 'boolean'

/** The options in which a wrong type would change the meaning of a call, and not make it fail. */
const TYPES: [names: string, expected: string, fits: (value: unknown) => boolean][] = [
  ['timeout ratio level', 'a number from 0', isNumber],
  ['name description hasText hasNotText', 'a string or a regular expression', isText],
  ['attached editable enabled exact ignoreCase indeterminate visible', 'true or false', isBoolean],
  ['checked pressed', 'true or false', (value) => isBoolean(value) || value === 'mixed'],
  ['intervals', 'a list of numbers', (value) => Array.isArray(value) && value.every(isNumber)],
]

/** A value for a message about a mistaken call. */
export const showGiven = (value: unknown): string => truncate(show(value), 200)

/** By its tag, because a test's objects may come from another realm. */
export const isOptions = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]'

/** Refuses options that a call would ignore or misread. `names` has spaces between them. */
export function requireOptions(method: string, options: unknown, names: string): void {
  if (options === undefined || options === null) return
  const known = names.trim().split(/\s+/)
  const advice = `Its options are { ${known.join(', ')} }.`
  if (!isOptions(options))
    throw usageError(`${method} got ${showGiven(options)} where an object of options goes. ${advice}`)
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue
    if (!known.includes(name)) throw usageError(`${method} has no option "${name}". ${advice}`)
    const [, expected, fits] = TYPES.find(([each]) => each.split(' ').includes(name)) ?? []
    if (fits && !fits(value))
      throw usageError(
        `The option "${name}" of ${method} must be ${expected}, but it is ${showGiven(value)}.`,
      )
  }
}

/** The same for options that have a schema. */
export function readOptions<Schema extends z.ZodType>(
  method: string,
  schema: Schema,
  options: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(options ?? {}, { reportInput: true })
  if (parsed.success) return parsed.data
  throw usageError(`In the options of ${method}, ${describeIssue(schema, parsed.error.issues[0]!)}`)
}
