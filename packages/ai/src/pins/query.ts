import { plural } from '@proofrun/results'
import { cellsUnder, rowOf } from './columns.ts'
import {
  ancestorsOf,
  descendantsOf,
  describeNodes,
  innermost,
  isInside,
  outermost,
  type PinNode,
} from './nodes.ts'
import { compilePattern, fillIn, type Values } from './pattern.ts'
import type { PinMatch, PinQuery } from './types.ts'

export interface Context {
  root: PinNode
  values: Values
}

/** The page lacks what a query stands on. That is not "no matches": it makes even `count: 0` false. */
export class Unresolved extends Error {}

/** A query or a match on one line, with the check's values in it. */
export function describeQuery(query: PinQuery | PinMatch[], values: Values): string {
  const filled = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? fillIn(value, values) : value
  return JSON.stringify(query, filled, 1).replace(/\n */g, ' ')
}

export function countNodes(nodes: readonly PinNode[]): string {
  return nodes.length === 0 ? 'nothing' : `${plural(nodes.length, 'node')}: ${describeNodes(nodes)}`
}

export function compileMatch(match: PinMatch, values: Values, part = false): (node: PinNode) => boolean {
  const [name, text, has] = [match.name, match.text, match.has].map((pattern) =>
    pattern === undefined ? undefined : compilePattern(pattern, values, part),
  )
  return (node) =>
    (match.role === undefined || node.role === match.role) &&
    Object.entries(match.state ?? {}).every(([key, value]) => (node.state[key] ?? false) === value) &&
    (!name || name(node.name)) &&
    (!text || text(node.text)) &&
    (!has || descendantsOf(node).some((inner) => has(inner.text) || has(inner.name)))
}

export function findOne(query: PinQuery, context: Context, scope?: PinNode): PinNode {
  const found = find(query, context, { scope })
  if (found.length === 1) return found[0]!
  const subject = describeQuery(query, context.values)
  throw new Unresolved(`${subject} must be one node, and it matches ${countNodes(found)}`)
}

/** The nodes that a query selects, in the order of the document. With `part`, its own strings match parts. */
export function find(
  query: PinQuery,
  context: Context,
  options: { scope?: PinNode; part?: boolean } = {},
): PinNode[] {
  const scope = query.within ? findOne(query.within, context) : (options.scope ?? context.root)
  const pool = query.column === undefined ? descendantsOf(scope) : inColumn(query.column, scope, context)
  const matches = pool.filter(compileMatch(query, context.values, options.part))
  // All that surrounds a part of a text has that part too, and the innermost is the one to show.
  const found = query.role !== undefined || options.part ? innermost(matches) : outermost(matches)
  return query.near ? nearest(found, findOne(query.near, context, scope), query, context) : found
}

/** The cells under a header, and all that is in them. The header may be outside the scope, as it is for a row. */
function inColumn(column: string, scope: PinNode, { root, values }: Context): PinNode[] {
  const isNamed = compilePattern(column, values)
  const all = descendantsOf(root).filter(({ role }) => role === 'columnheader')
  const headers = all.filter(({ text, name }) => isNamed(text) || isNamed(name))
  const cells = new Set(headers.flatMap(cellsUnder).flatMap((cell) => [cell, ...descendantsOf(cell)]))
  const pool = descendantsOf(scope).filter((node) => cells.has(node))
  if (pool.length > 0 || headers.some((header) => isInside(header, scope))) return pool
  const others = all.length > 0 ? `. The headers are ${describeNodes(all)}` : ''
  throw new Unresolved(`no column ${JSON.stringify(fillIn(column, values))} there${others}`)
}

function nearest(found: PinNode[], anchor: PinNode, query: PinQuery, { values }: Context): PinNode[] {
  // A query by text alone would often find its own anchor: `{word}` near "Status" is not "Status".
  const repeatsAnchor = (node: PinNode): boolean => node.text === anchor.text && isInside(node, anchor)
  const byTextAlone = query.role === undefined && query.column === undefined
  const candidates = byTextAlone ? found.filter((node) => !repeatsAnchor(node)) : found
  const row = query.column === undefined ? undefined : rowOf(anchor)

  for (const level of [anchor, ...ancestorsOf(anchor)].slice(0, (query.up ?? Infinity) + 1)) {
    const held = candidates.filter((node) => isInside(node, level))
    if (held.length > 1)
      throw new Unresolved(`${countNodes(held)}, all equally near ${describeQuery(query.near!, values)}`)
    if (held.length === 1 || level === row) return held
  }
  return []
}
