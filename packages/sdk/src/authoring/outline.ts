// What the gates need to know of a test file's text.
import { sha256 } from '@proofrun/results'
import type { Node } from 'oxc-parser'
import {
  caseFinder,
  declarationsAround,
  type TestCall,
  testCallOf,
  titleNodeOf,
} from '../lint/declarations.ts'
import { type Origins, reaches } from '../lint/origins.ts'
import { ancestorsOf, keyOf, stringOf } from '../lint/syntax.ts'
import { type Literal, literalsOf } from './literals.ts'

/** Lines, from 1. */
export interface Span {
  from: number
  to: number
}

export interface DeclaredTest extends Span {
  /** The titles of its groups, then its own, as written. */
  path: string[]
  text: string
  case?: string
  literals: Literal[]
}

/** A skip, a fixme or a fail, or an option that limits where tests run. Its span is what it applies to. */
export interface Mark extends Span {
  path: string[]
  text: string
  /** Differs when something in the file that decides whether it applies does. */
  basis: string
}

export interface Outline {
  tests: DeclaredTest[]
  marks: Mark[]
  /** Those outside every test. */
  literals: Literal[]
}

const MARK = /^(?:skip|fixme|fail)$/

/** The conditions of a mark and of the branches that it is in, with the variables and functions that they use. */
function basisOf(origins: Origins, { kind, node }: TestCall): string {
  const conditions = [...ancestorsOf(origins.syntax, node)].flatMap((above): Node | [] => {
    if (above.type === 'IfStatement' || above.type === 'ConditionalExpression') return above.test
    return above.type === 'LogicalExpression' ? above.left : []
  })
  if (kind === 'modifier') conditions.push(...node.arguments.slice(0, 1))
  const parts: unknown[] = []
  for (const condition of conditions)
    reaches(origins, condition, (each) => {
      if (each.type === 'Literal') parts.push(String(each.value))
      else if (each.type === 'TemplateElement') parts.push(each.value.raw)
      else if (each.type === 'Identifier') parts.push(each.name)
      else parts.push('operator' in each ? each.operator : each.type)
      return false
    })
  return sha256(JSON.stringify(parts))
}

export function outlineOf(origins: Origins): Outline {
  const { nodes, text, positionOf } = origins.syntax
  const caseAt = caseFinder(origins)
  // Quotes, spaces and commas are the formatter's.
  const textOf = ({ start, end }: Node): string => text.slice(start, end).replaceAll(/[\s'"`,;]/g, '')
  const titleOf = (node: Node): string => stringOf(origins.valuesOf(node)[0]) ?? textOf(node)
  const placeOf = (calls: TestCall[]): Span & { path: string[] } => {
    const { start, end } = calls[0]?.node ?? { start: 0, end: text.length }
    const path = calls
      .flatMap((call) => titleNodeOf(call) ?? [])
      .map(titleOf)
      .toReversed()
    return { path, from: positionOf(start).line, to: positionOf(end).line }
  }

  const tests = new Map<Node, DeclaredTest>()
  const outline: Omit<Outline, 'tests'> = { marks: [], literals: [] }
  for (const node of nodes) {
    const call = testCallOf(origins, node)
    if (!call || call.kind === 'other') continue
    const around = declarationsAround(origins, node)
    const place = placeOf(call.kind === 'test' || call.kind === 'group' ? [call, ...around] : around)
    if (call.kind === 'test')
      tests.set(node, { ...place, text: textOf(node), case: caseAt(call.node.callee), literals: [] })
    const condition =
      call.kind === 'modifier' && call.node.arguments[0] ? `(${textOf(call.node.arguments[0])})` : ''
    const limits = call.node.arguments
      .flatMap((argument) => origins.valuesOf(argument))
      .flatMap((value) => (value.type === 'ObjectExpression' ? value.properties : []))
      .filter((property) => /^(?:envs|profiles)$/.test(keyOf(property)?.name ?? ''))
    for (const mark of [
      ...call.words.filter((word) => MARK.test(word)).map((word) => `.${word}${condition}`),
      ...limits.map(textOf),
    ])
      outline.marks.push({ ...place, text: mark, basis: basisOf(origins, call) })
  }
  for (const [node, literal] of literalsOf(origins)) {
    const owner =
      [...ancestorsOf(origins.syntax, node)].map((above) => tests.get(above)).find(Boolean) ?? outline
    owner.literals.push(literal)
  }
  return { ...outline, tests: [...tests.values()] }
}
