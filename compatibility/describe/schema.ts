import type { z } from 'zod'

type Schema = z.core.JSONSchema.JSONSchema

const LIMITS = [
  'minimum',
  'exclusiveMinimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'default',
] as const

const choicesOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema]

function kindOf(schema: Schema): string {
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined)
  // A function or a class has no JSON Schema. The report of the types has it.
  return values?.map((value) => JSON.stringify(value)).join(' | ') ?? String(schema.type ?? 'see types')
}

function limitsOf(schema: Schema): string {
  // zod gives every integer these bounds.
  const limits = LIMITS.filter(
    (key) => key in schema && Math.abs(Number(schema[key])) !== Number.MAX_SAFE_INTEGER,
  )
  return limits.map((key) => `, ${key} ${JSON.stringify(schema[key])}`).join('')
}

function linesOfKey(key: string, schema: Schema, required = false): string[] {
  const choices = choicesOf(schema)
  const kinds = new Set(choices.map((choice) => kindOf(choice) + limitsOf(choice)))
  const shared = choices.includes(schema) ? '' : limitsOf(schema)
  return [
    `${key}: ${[...kinds].join(' or ')}${shared}${required ? ', required' : ''}`,
    ...choices.flatMap((choice) => describeKeys(choice, key)),
  ]
}

/** A line for each key of a JSON Schema, at any depth, with its type, limits and default. */
export function describeKeys(schema: Schema, above = ''): string[] {
  const { properties = {}, required = [], items, additionalProperties: others } = schema
  const prefix = above && `${above}.`
  return [
    ...Object.keys(properties)
      .toSorted()
      .flatMap((key) => linesOfKey(prefix + key, properties[key] as Schema, required.includes(key))),
    ...(others ? linesOfKey(`${prefix}*`, others as Schema) : []),
    ...(items ? linesOfKey(`${above}[]`, items as Schema) : []),
  ]
}
