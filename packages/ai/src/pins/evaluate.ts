import type { TreeNode } from '@proofrun/core'
import { type Reading, readSorted, readSum, shownCount } from './arithmetic.ts'
import { descendantsOf, describeNodes, outermost, type PinNode, rootOf } from './nodes.ts'
import { readNoNewText, readTitle, readUrl } from './page-clauses.ts'
import { compilePattern, fillIn, type Values } from './pattern.ts'
import { compileMatch, type Context, countNodes, find, Unresolved } from './query.ts'
import { describeClause } from './sentence.ts'
import type { Pin, PinClause, Pinned, PinMatch, PinQuery, Trees } from './types.ts'

/** One thing that a pin expects and the page does not have. */
export interface Mismatch {
  expected: string
  received: string
}

export interface PinOutcome {
  /** Empty when the pin holds. */
  mismatches: Mismatch[]
  /** The nodes that its clauses selected. */
  found: PinNode[]
}

/** What `url`, `title` and `noNewText` read. Without `texts`, no text is new. */
type Surroundings = Pick<Trees, 'url' | 'title'> & Pick<Pinned, 'texts'>

function readAre(query: PinQuery, matches: PinMatch[], context: Context): Reading {
  const found = find(query, context)
  if (found.length !== matches.length) return { found, received: countNodes(found) }
  const at = found.findIndex((node, index) => !compileMatch(matches[index]!, context.values)(node))
  if (at < 0) return { found, received: undefined }
  const first =
    found.length > 2 ? `. The first to differ is number ${at + 1}, ${describeNodes([found[at]!])}` : ''
  return { found, received: countNodes(found) + first }
}

function readCount(query: PinQuery, count: number | string | PinQuery, context: Context): Reading {
  const isShown = typeof count === 'object'
  const wanted = isShown ? shownCount(count, context) : fillIn(String(count), context.values)
  const found = find(query, context, { part: !isShown && wanted === '0' })
  if (wanted.replace(/\.0+$/, '') === String(found.length)) return { found, received: undefined }
  return { found, received: (isShown ? `the number ${wanted}, and ` : '') + countNodes(found) }
}

function read(clause: PinClause, context: Context, { url, title, texts }: Surroundings): Reading {
  try {
    if ('are' in clause) return readAre(clause.find, clause.are, context)
    if ('count' in clause) return readCount(clause.find, clause.count, context)
    if ('sum' in clause) return readSum(clause, context)
    if ('sorted' in clause) return readSorted(clause, context)
    if ('url' in clause) return readUrl(clause.url, url, context.values)
    if ('title' in clause) return readTitle(clause.title, title, context.values)
    return readNoNewText(context.root, texts, context.values)
  } catch (error) {
    if (error instanceof Unresolved) return { found: [], received: error.message }
    throw error
  }
}

/** Pure: the same arguments always give the same outcome. Throws for a tree that is past the limits. */
export function evaluatePin(
  pin: Pin,
  tree: readonly TreeNode[],
  values: Values,
  surroundings: Surroundings = {},
): PinOutcome & Pick<Context, 'climbed'> {
  const context: Context = { root: rootOf(tree), values, climbed: new Map() }
  const readings = pin.map((clause) => read(clause, context, surroundings))
  return {
    mismatches: readings.flatMap(({ received }, at) =>
      received === undefined ? [] : { expected: describeClause(pin[at]!, values), received },
    ),
    found: readings.flatMap(({ found }) => found),
    climbed: context.climbed,
  }
}

const ALERTS = new Set(['alert', 'alertdialog', 'dialog'])

export function alertsOf(tree: readonly TreeNode[]): PinNode[] {
  return outermost(descendantsOf(rootOf(tree)).filter(({ role }) => ALERTS.has(role))).filter(
    ({ text }) => text,
  )
}

/** Alerts and dialogs whose text is none of the known ones. A pin cannot foresee every way to go wrong. */
export function newAlerts(known: readonly string[], tree: readonly TreeNode[], values: Values): Mismatch[] {
  const patterns = known.map((pattern) => compilePattern(pattern, values))
  const verbatim = new Set(known.map((pattern) => fillIn(pattern, values)))
  return alertsOf(tree)
    .filter(({ text, span }) => !verbatim.has(text) && !patterns.some((matches) => matches(span)))
    .map(({ role, text }) => ({
      expected: 'no alert or dialog whose text is not in its "alerts"',
      received: `${role}: ${JSON.stringify(text)}`,
    }))
}

export function describeMismatches(mismatches: readonly Mismatch[]): string {
  return mismatches
    .map(({ expected, received }) => `The pin expects: ${expected}\nThe page has:    ${received}`)
    .join('\n')
}
