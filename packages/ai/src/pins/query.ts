import { plural } from '@proofrun/results'
import { cellsUnder, rowOf, unevenRows } from './columns.ts'
import { descendantsOf, describeNodes, innermost, isInside, outermost, type PinNode } from './nodes.ts'
import { compilePattern, fillIn, type Values } from './pattern.ts'
import { describeQuery } from './sentence.ts'
import type { PinMatch, PinQuery } from './types.ts'

export interface Context {
  root: PinNode
  values: Values
  /** Is told how many levels each query with `near` climbed to what it found. */
  climbed: Map<PinQuery, number>
}

/** The page lacks what a query stands on. That is not "no matches": it makes even `count: 0` false. */
export class Unresolved extends Error {}

export function countNodes(nodes: readonly PinNode[]): string {
  return nodes.length === 0 ? 'nothing' : `${plural(nodes.length, 'node')}: ${describeNodes(nodes)}`
}

/** Whether a node has a descendant that passes. Asked in the order of the document, it goes over the tree once. */
function someDescendant(passes: (node: PinNode) => boolean): (node: PinNode) => boolean {
  // No node from `from` up to `next` passes.
  let from = 0
  let next = 0
  return ({ all, index, end }) => {
    if (index + 1 < from || index + 1 > next) from = next = index + 1
    while (next < end && !passes(all[next]!)) next++
    return next < end
  }
}

export function compileMatch(match: PinMatch, values: Values, part = false): (node: PinNode) => boolean {
  const [name, text, has] = [match.name, match.text, match.has].map((pattern) =>
    pattern === undefined ? undefined : compilePattern(pattern, values, part),
  )
  const states = Object.entries(match.state ?? {})
  const holds = has && someDescendant((inner) => has(inner.span) || has(inner.name))
  return (node) =>
    (match.role === undefined || node.role === match.role) &&
    states.every(([key, value]) => (node.state[key] ?? false) === value) &&
    // A list item or a paragraph never has a name, so its absence by name alone could never fail.
    (!name || name(part && !node.name ? node.span : node.name)) &&
    (!text || text(node.span)) &&
    (!holds || holds(node))
}

export function findOne(query: PinQuery, context: Context, scope?: PinNode): PinNode {
  const found = find(query, context, { scope })
  if (found.length === 1) return found[0]!
  const subject = describeQuery(query, context.values)
  throw new Unresolved(`${countNodes(found)} as ${subject}, which must be exactly one node`)
}

/** The nodes that a query selects, in the order of the document. With `part`, its own strings match parts. */
export function find(
  query: PinQuery,
  context: Context,
  options: { scope?: PinNode; part?: boolean } = {},
): PinNode[] {
  const scope = query.within ? findOne(query.within, context) : (options.scope ?? context.root)
  const pool =
    query.column === undefined ? descendantsOf(scope) : inColumn(query, scope, context, options.part)
  const matches = pool.filter(compileMatch(query, context.values, options.part))
  // All that surrounds a part of a text has that part too, and the innermost is the one to show.
  const found = query.role !== undefined || options.part ? innermost(matches) : outermost(matches)
  return query.near ? nearest(found, findOne(query.near, context, scope), query, context) : found
}

/** The cells under a header, and all that is in them. The header may be outside the scope, as it is for a row. */
function inColumn(query: PinQuery, scope: PinNode, { root, values }: Context, isAbsence = false): PinNode[] {
  const column = query.column!
  const isNamed = compilePattern(column, values)
  const all = descendantsOf(root).filter(({ role }) => role === 'columnheader')
  const headers = all.filter(({ span, name }) => isNamed(span) || isNamed(name))
  const uneven = unevenRows(headers, root)
  // A row with fewer cells is a note or a footer. One with more is data, which must not go unread.
  const wider = uneven.find(({ row, isWider }) => isWider && isInside(row, scope))
  if (wider && !isAbsence && !query.near)
    throw new Unresolved(`${describeNodes([wider.row])}, which has more cells than there are headers`)
  // Any cell of an uneven row may be the one that is said to be absent.
  const doubtful = isAbsence ? uneven.flatMap(({ cells }) => cells) : []
  const tops = outermost([...cellsUnder(headers, root), ...doubtful].toSorted((a, b) => a.index - b.index))
  const cells = new Set(tops.flatMap((cell) => [cell, ...descendantsOf(cell)]))
  const pool = descendantsOf(scope).filter((node) => cells.has(node))
  if (pool.length > 0 || headers.some((header) => isInside(header, scope))) return pool
  const others = all.length > 0 ? `. The headers are ${describeNodes(all)}` : ''
  throw new Unresolved(`no column ${JSON.stringify(fillIn(column, values))} there${others}`)
}

function nearest(found: PinNode[], anchor: PinNode, query: PinQuery, context: Context): PinNode[] {
  // A query by text alone would often find its own anchor: `{word}` near "Status" is not "Status".
  const repeatsAnchor = (node: PinNode): boolean => isInside(node, anchor) && node.text === anchor.text
  const byTextAlone = query.role === undefined && query.column === undefined
  const candidates = byTextAlone ? found.filter((node) => !repeatsAnchor(node)) : found
  const row = query.column === undefined ? undefined : rowOf(anchor)
  // A level that holds any candidate holds one of the two on either side of the anchor.
  const sides = [
    candidates.findLast(({ index }) => index < anchor.index),
    candidates.find(({ index }) => index >= anchor.index),
  ]

  let level = anchor
  const isHeld = (node: PinNode | undefined): boolean => node !== undefined && isInside(node, level)
  let up = 0
  for (; !sides.some(isHeld); up++) {
    if (level === row || up === query.up || !level.parent) return []
    level = level.parent
  }
  const held = candidates.filter(isHeld)
  if (held.length > 1)
    throw new Unresolved(
      `${countNodes(held)}, all equally near ${describeQuery(query.near!, context.values)}`,
    )
  context.climbed.set(query, up)
  return held
}
