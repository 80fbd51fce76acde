import { parseJson, usageError } from '@proofrun/results'
import type { Context } from 'hono'
import { z } from 'zod'

const schema = z.record(z.string(), z.array(z.string()))

/** A posted form. */
export interface Fields {
  all(this: void, name: string): string[]
  /** Trimmed. Undefined for one that is absent or blank. */
  one(this: void, name: string): string | undefined
  /** The words of a field, between commas. */
  list(this: void, name: string): string[]
  required(this: void, name: string): string
}

export function fieldsFrom(data: unknown): Fields {
  const parsed = schema.safeParse(data)
  if (!parsed.success)
    throw usageError('The request must be a JSON object whose values are lists of strings.')
  const values = new Map(Object.entries(parsed.data))
  const all = (name: string): string[] => values.get(name) ?? []
  const one = (name: string): string | undefined => all(name)[0]?.trim() || undefined
  return {
    all,
    one,
    list: (name) => (one(name) ?? '').split(',').flatMap((word) => word.trim() || []),
    required(name) {
      const value = one(name)
      if (value === undefined) throw usageError(`The field "${name}" is empty. Fill it in.`)
      return value
    },
  }
}

export async function fieldsOf(c: Context): Promise<Fields> {
  return fieldsFrom(parseJson((await c.req.text()) || '{}', 'The request'))
}
