import { z } from 'zod'
import { suggest } from './suggest.ts'

/** The keys that a schema accepts at a path. */
function keysAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  const [key, ...rest] = path
  if (schema instanceof z.ZodObject) {
    const inner = key === undefined ? undefined : (schema.shape[String(key)] as z.ZodType | undefined)
    return key === undefined ? Object.keys(schema.shape) : inner ? keysAt(inner, rest) : []
  }
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest)
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest)
  if (schema instanceof z.ZodPipe) return [...keysAt(schema.in, path), ...keysAt(schema.out, path)]
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => keysAt(option, path))
  const { innerType } = (schema as z.ZodType).def as { innerType?: z.ZodType }
  return innerType ? keysAt(innerType, path) : []
}

/**
 * One sentence or two about what is wrong with something a user wrote. Names the key and, for an
 * unknown one, the nearest valid key. Parse with `reportInput` so that a missing key reads as such.
 */
export function describeIssue(schema: z.ZodType, issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0]!
    const name = z.core.toDotPath([...issue.path, key])
    return `"${name}" is not a known key.${suggest(key, keysAt(schema, issue.path))}`
  }
  const name = issue.path.length > 0 ? `"${z.core.toDotPath(issue.path)}"` : 'the top level'
  if (issue.code === 'invalid_type' && issue.input === undefined) return `${name} is missing.`
  return `${name} is not valid: ${issue.message.replace(/^Invalid (?:input|option): /, '')}.`
}
