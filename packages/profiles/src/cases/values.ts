import { z } from 'zod'
import type { Mistake } from '../source.ts'
import { isAnchorKey, isMapping, type Keys, parseYaml, type Yaml } from '../yaml.ts'
import { type Block, sectionsOf } from './markdown.ts'

export const DEFAULT_ENTRY = 'default'

type Entry = Record<string, unknown>

/** A case's "Values" section. */
export interface ValueTable {
  /** By profile id, or `default`. */
  entries: Map<string, Entry>
  lineOf: Yaml['lineOf']
}

/** Only in capitals, since "Todo" is a text that apps really show. */
export const isUnfilled = (value: unknown): boolean =>
  value === null || (typeof value === 'string' && /^(?:$|TODO\b)/.test(value.trim()))

const refused = (line: number, message: string): { mistakes: Mistake[] } => ({
  mistakes: [{ line, message }],
})

export function readValues(blocks: Block[]): { table?: ValueTable; code?: Block; mistakes: Mistake[] } {
  const [section, repeat] = sectionsOf(blocks, /^values ?:?$/i)
  if (!section) return { mistakes: [] }
  if (repeat) return refused(repeat.heading.line, 'this is a second "Values" section. Keep one.')
  const [code, extra] = section.blocks.filter(({ kind }) => kind === 'code')
  if (!code) return refused(section.heading.line, '"Values" needs a block of YAML, between ```yaml and ```.')
  if (extra) return refused(extra.line, 'this is a second block under "Values". Keep one.')
  const yaml = parseYaml(code.text, code.line)
  if ('message' in yaml) return { code, mistakes: [yaml] }
  const example = 'as in default: { title: Shop }'
  if (!isMapping(yaml.data))
    return refused(code.line, `the values are listed by profile id or "default", ${example}.`)

  const entries = new Map<string, Entry>()
  const mistakes: Mistake[] = []
  for (const [name, entry] of Object.entries(yaml.data)) {
    if (isMapping(entry)) entries.set(name, entry)
    else if (!isAnchorKey(name))
      mistakes.push({ line: yaml.lineOf([name]), message: `"${name}" must hold named values, ${example}.` })
  }
  return { table: { entries, lineOf: (keys) => yaml.lineOf(keys) }, code, mistakes }
}

/** Mappings merge key by key. Anything else, a list included, is replaced whole. */
function merge(base: unknown, over: unknown): unknown {
  if (!isMapping(base) || !isMapping(over)) return over
  const merged = new Map(Object.entries(base))
  for (const [key, value] of Object.entries(over)) merged.set(key, merge(merged.get(key), value))
  return Object.fromEntries(merged)
}

function unfilledIn(value: unknown, keys: Keys): Keys[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => unfilledIn(item, [...keys, index]))
  if (isMapping(value))
    return Object.entries(value).flatMap(([key, item]) => unfilledIn(item, [...keys, key]))
  return isUnfilled(value) ? [keys] : []
}

function has(value: unknown, [key, ...rest]: Keys): boolean {
  if (key === undefined) return true
  return Object.hasOwn(Object(value) as object, key) && has(Reflect.get(Object(value) as object, key), rest)
}

/** A profile's entry over the default one. It is fit for use only when there are no mistakes. */
export function valuesFor(table: ValueTable, profile: string): { values: Entry; mistakes: Mistake[] } {
  const own = table.entries.get(profile)
  const values = structuredClone(merge(table.entries.get(DEFAULT_ENTRY), own ?? {})) as Entry
  if (Object.keys(values).length === 0) {
    const names = [...new Set([profile, DEFAULT_ENTRY])].map((name) => `"${name}"`).join(' or ')
    const message = `there are no values for the profile "${profile}". Add them under ${names}.`
    return { values, ...refused(table.lineOf([]), message) }
  }
  const mistakes = unfilledIn(values, []).map((inner) => {
    const keys = [has(own, inner) ? profile : DEFAULT_ENTRY, ...inner]
    const message = `"${z.core.toDotPath(inner)}" of "${String(keys[0])}" is empty or TODO. Fill it in.`
    return { line: table.lineOf(keys), message }
  })
  return { values, mistakes }
}
