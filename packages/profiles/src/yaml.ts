import { createRequire } from 'node:module'
import { describeIssue } from '@proofrun/core'
import { messageOf } from '@proofrun/results'
import type * as Library from 'yaml'
import type { z } from 'zod'
import type { Mistake } from './source.ts'

export type Keys = readonly PropertyKey[]

export interface Yaml {
  data: unknown
  /** The line of a key, or of the nearest one above it that is written out. */
  lineOf(keys: Keys): number
}

const NESTING_LIMIT = 32

/** Loaded on first use: most commands read no YAML. */
export const yamlLibrary = (): typeof Library => createRequire(import.meta.url)('yaml') as typeof Library

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype

/** Keys that start with "x-" or "." are the customary places for anchors. */
export const isAnchorKey = (key: string): boolean => /^(?:x-|\.)/.test(key)

/** Text copied from a web page has no-break spaces where YAML needs plain ones. Those in values stay. */
export function withPlainSpacing(text: string): string {
  // In a block of text, the start of a line is part of a value.
  if (/\s[|>][\d+-]{0,2}(?:\s|$)/.test(text)) return text
  return text.replaceAll(/^[ \u00A0-]*(?:\w[\w.-]*:[ \u00A0]+)?/gm, (start) =>
    start.replaceAll('\u00A0', ' '),
  )
}

/** Parses text that starts at `firstLine` of its file. */
export function parseYaml(text: string, firstLine = 1): Yaml | Mistake {
  const yaml = yamlLibrary()
  const lineCounter = new yaml.LineCounter()
  const document = yaml.parseDocument(withPlainSpacing(text), {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  })
  const lineAt = (offset = 0): number => (lineCounter.linePos(offset).line || 1) + firstLine - 1
  const invalid = (why: string, offset?: number): Mistake => ({
    line: lineAt(offset),
    message: `this is not valid YAML: ${why}.`,
  })
  const offsetOf = (keys: Keys): number => {
    if (keys.length === 0) return 0
    const parent = document.getIn(keys.slice(0, -1), true)
    const node = yaml.isMap(parent)
      ? parent.items.find((pair) => String(pair.key) === keys.at(-1))?.key
      : document.getIn(keys, true)
    return (yaml.isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(keys.slice(0, -1))
  }

  const [syntax] = document.errors
  if (syntax) return invalid(syntax.message, syntax.pos[0])

  // The library finds a bad alias only when it builds the data, and then gives no line.
  const anchors = new Map<string, Library.Node>()
  const problemOf = (node: Library.Node, above: readonly unknown[]): string | undefined => {
    if (above.filter((each) => yaml.isCollection(each)).length > NESTING_LIMIT)
      return `this is nested deeper than the limit of ${NESTING_LIMIT} levels.`
    if (node.anchor) anchors.set(node.anchor, node)
    if (!yaml.isAlias(node)) return undefined
    if (!anchors.has(node.source)) return `there is no anchor "&${node.source}" above this line.`
    return above.includes(anchors.get(node.source))
      ? `"*${node.source}" is inside its own anchor.`
      : undefined
  }
  let mistake: Mistake | undefined
  yaml.visit(document, {
    Node(_key, node, above) {
      const message = problemOf(node, above)
      if (message === undefined) return undefined
      mistake = { line: lineAt(node.range?.[0]), message }
      return yaml.visit.BREAK
    },
  })
  if (mistake) return mistake
  try {
    return { data: document.toJS({ maxAliasCount: 10_000 }) ?? {}, lineOf: (keys) => lineAt(offsetOf(keys)) }
  } catch (error) {
    return invalid(messageOf(error))
  }
}

/** One mistake for each of a schema's issues. `advise` may word the one for an unknown key. */
export function schemaMistakes(
  yaml: Yaml,
  schema: z.ZodType,
  issues: z.core.$ZodIssue[],
  advise?: (keys: Keys) => string | undefined,
): Mistake[] {
  const misspelt = new Set(
    issues.flatMap(({ code, path }) => (code === 'unrecognized_keys' ? path.join('.') : [])),
  )
  return issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({
        line: yaml.lineOf([...issue.path, key]),
        message: advise?.([...issue.path, key]) ?? describeIssue(schema, { ...issue, keys: [key] }),
      }))
    }
    // A misspelt key is also a missing one, and is the better thing to say.
    if (issue.input === undefined && misspelt.has(issue.path.slice(0, -1).join('.'))) return []
    return { line: yaml.lineOf(issue.path), message: describeIssue(schema, issue) }
  })
}
