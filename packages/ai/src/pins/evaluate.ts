import type { TreeNode } from '@proofrun/core'
import { plural } from '@proofrun/results'
import { descendantsOf, describeNodes, outermost, type PinNode, rootOf } from './nodes.ts'
import { numberIn } from './number.ts'
import { compilePattern, type Values } from './pattern.ts'
import { compileMatch, type Context, countNodes, describeQuery, find, findOne, Unresolved } from './query.ts'
import type { Pin, PinClause, PinQuery } from './types.ts'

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

interface Reading {
  holds: boolean
  found: PinNode[]
  /** What else the page showed that bears on the clause. */
  note?: string
}

function numberOf(query: PinQuery, context: Context): number {
  const node = findOne(query, context)
  const number = numberIn(node.text)
  if (number !== undefined) return number
  throw new Unresolved(`${describeNodes([node])}, which is not one number with one reading`)
}

function read(clause: PinClause, context: Context): Reading {
  if ('are' in clause) {
    const found = find(clause.find, context)
    const fits = (node: PinNode, index: number): boolean =>
      compileMatch(clause.are[index]!, context.values)(node)
    return { holds: found.length === clause.are.length && found.every(fits), found }
  }
  const { count } = clause
  const found = find(clause.find, context, { part: count === 0 })
  if (typeof count === 'number') return { holds: found.length === count, found }
  const number = numberOf(count, context)
  return { holds: found.length === number, found, note: `the number ${number}, and ` }
}

export function describeClause(clause: PinClause, values: Values): string {
  const subject = describeQuery(clause.find, values)
  if ('are' in clause) return `${subject} to be ${describeQuery(clause.are, values)}`
  const { count } = clause
  if (typeof count !== 'number')
    return `${subject} to match as many nodes as the number in ${describeQuery(count, values)}`
  return `${subject} to match ${count === 0 ? 'nothing' : plural(count, 'node')}`
}

/** Pure: the same pin, tree and values always give the same outcome. */
export function evaluatePin(pin: Pin, tree: readonly TreeNode[], values: Values): PinOutcome {
  const context = { root: rootOf(tree), values }
  const outcomes = pin.map((clause): PinOutcome => {
    const mismatch = (received: string): Mismatch[] => [
      { expected: describeClause(clause, values), received },
    ]
    try {
      const { holds, found, note = '' } = read(clause, context)
      return { mismatches: holds ? [] : mismatch(note + countNodes(found)), found }
    } catch (error) {
      if (error instanceof Unresolved) return { mismatches: mismatch(error.message), found: [] }
      throw error
    }
  })
  return {
    mismatches: outcomes.flatMap(({ mismatches }) => mismatches),
    found: outcomes.flatMap(({ found }) => found),
  }
}

const ALERTS = new Set(['alert', 'alertdialog', 'dialog'])

/** Alerts and dialogs whose text is none of the known ones. A pin cannot foresee every way to go wrong. */
export function newAlerts(known: readonly string[], tree: readonly TreeNode[], values: Values): Mismatch[] {
  const patterns = known.map((pattern) => compilePattern(pattern, values))
  return outermost(descendantsOf(rootOf(tree)).filter(({ role }) => ALERTS.has(role)))
    .filter(({ text }) => text && !patterns.some((matches) => matches(text)))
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
