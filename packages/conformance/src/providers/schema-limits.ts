// What each provider documents of the schemas that its structured output takes. docs/models.md names the sources.

export interface Schema {
  type?: string | string[]
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: unknown
  items?: Schema
  anyOf?: Schema[]
  enum?: unknown[]
}

/** A schema inside another, and how many objects and arrays are around it. */
type Part = Schema & { depth: number }

/** Each rule under its wording. It gets every part of a schema, the root first. */
export type Limits = Record<string, (parts: Part[]) => boolean>

const fieldsOf = (part: Schema): string[] => Object.keys(part.properties ?? {})
const optionalOf = (part: Schema): string[] => fieldsOf(part).filter((name) => !part.required?.includes(name))

function partsOf(schema: Schema, depth = 0): Part[] {
  const nested = [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])]
  return [
    { ...schema, depth },
    ...nested.flatMap((inner) => partsOf(inner, depth + 1)),
    ...(schema.anyOf ?? []).flatMap((inner) => partsOf(inner, depth)),
  ]
}

/** Providers take more keywords than these. None is `$ref`, so a schema of them cannot be recursive. */
function onlyKeywords(...more: string[]): Limits[string] {
  const known = new Set(['depth', 'type', 'properties', 'required', 'items', 'enum', 'anyOf', ...more])
  return (parts) => parts.flatMap(Object.keys).every((key) => known.has(key))
}

const closed: Limits[string] = (parts) =>
  parts.every(({ type, additionalProperties }) => type !== 'object' || additionalProperties === false)

export const OPENAI: Limits = {
  'known keywords': onlyKeywords('additionalProperties'),
  'the root is an object': ([root]) => root!.type === 'object' && !root!.anyOf,
  'objects are closed': closed,
  'every field is required': (parts) => parts.flatMap(optionalOf).length === 0,
  '10 levels': (parts) => parts.every(({ depth }) => depth <= 10),
  '5,000 fields': (parts) => parts.flatMap(fieldsOf).length <= 5000,
  '1,000 enum values': (parts) => parts.flatMap((part) => part.enum ?? []).length <= 1000,
  '120,000 characters of names and values': (parts) =>
    parts.flatMap((part) => [...fieldsOf(part), ...(part.enum ?? [])]).join('').length <= 120_000,
}

export const ANTHROPIC: Limits = {
  'known keywords': onlyKeywords('additionalProperties'),
  'objects are closed': closed,
  'anyOf stands alone': (parts) =>
    parts.every(({ anyOf, type, properties }) => !anyOf || !(type ?? properties)),
  'enums are of simple values': (parts) =>
    parts.flatMap((part) => part.enum ?? []).every((value) => Object(value) !== value),
  '24 optional fields': (parts) => parts.flatMap(optionalOf).length <= 24,
  '16 unions': (parts) => parts.filter(({ anyOf, type }) => anyOf ?? Array.isArray(type)).length <= 16,
}

export const GEMINI: Limits = {
  // `responseSchema` has the first of these, and `responseJsonSchema` the second.
  'known keywords': (parts) => ['nullable', 'additionalProperties'].some((key) => onlyKeywords(key)(parts)),
  'enums are of strings': (parts) =>
    parts.flatMap((part) => part.enum ?? []).every((value) => typeof value === 'string'),
}

/** The rules that a schema breaks. */
export function breaches(schema: Schema, limits: Limits): string[] {
  const parts = partsOf(schema)
  return Object.keys(limits).filter((rule) => !limits[rule]!(parts))
}
