// What the gates need to know of a test file's text.
import type { Node } from 'oxc-parser'
import { caseFinder, declarationsAround, type TestCall, testCallOf } from '../lint/declarations.ts'
import { namesOf, type Origins } from '../lint/origins.ts'
import { childrenOf, isFunction, keyOf, stringOf } from '../lint/syntax.ts'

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
}

/** A skip, a fixme or a fail, or an option that limits where tests run. Its span is what it applies to. */
export interface Mark extends Span {
  path: string[]
  text: string
}

export interface Outline {
  tests: DeclaredTest[]
  marks: Mark[]
  /** The strings, numbers and patterns that the code uses. */
  literals: string[]
}

const MARK = /^(?:skip|fixme|fail)$/

/** A test or a group has its title first. `test.describe(() => …)` has none. */
const titleNodeOf = ({ node }: TestCall): Node | undefined =>
  node.arguments.length > 1 && node.arguments[0]!.type !== 'ObjectExpression' ? node.arguments[0] : undefined

/** The parts of a node that only label or steer the test, where a value proves nothing. */
function labelsIn(origins: Origins, node: Node, used: Set<Node>): Node[] {
  if (
    /^(?:ImportDeclaration|TSTypeAnnotation|TSTypeAliasDeclaration|TSInterfaceDeclaration|TSTypeParameterInstantiation|TSLiteralType)$/.test(
      node.type,
    )
  )
    return [node]
  if (node.type === 'ExpressionStatement') return node.expression.type.endsWith('Literal') ? [node] : []
  if (node.type === 'Property')
    return /^(?:timeout|retries|annotation)$/.test(keyOf(node)?.name ?? '') ? [node] : []
  if (node.type === 'VariableDeclarator' || node.type === 'FunctionDeclaration') {
    const isUnused = node.id?.type === 'Identifier' && !used.has(node.id)
    const isInert =
      node.type !== 'VariableDeclarator' || !/^(?:Await|Call)Expression$/.test(node.init?.type ?? '')
    return isUnused && isInert ? [node] : []
  }
  if (node.type !== 'CallExpression') return []
  const call = testCallOf(origins, node)
  if (call?.kind === 'modifier' || call?.words.includes('setTimeout')) return [node]
  if (call && node.arguments.some(isFunction)) return [titleNodeOf(call) ?? []].flat()
  const paths = origins.of(node.callee).map((origin) => namesOf(origin).join('.'))
  if (paths.some((path) => path.startsWith('console.'))) return [node]
  return paths.some((path) => /^expect(?:\.soft)?$/.test(path)) ? node.arguments.slice(1) : []
}

function literalsOf(origins: Origins): string[] {
  const { nodes, parentOf } = origins.syntax
  const used = new Set(
    nodes.flatMap((node) => origins.bindingsOf(node)?.filter((each) => each !== node) ?? []),
  )
  const left = new Set<Node>()
  return nodes.flatMap((node) => {
    if (!left.has(node)) for (const label of labelsIn(origins, node, used)) left.add(label)
    if (left.has(node)) {
      for (const child of childrenOf(node)) left.add(child)
      return []
    }
    if (node.type === 'TemplateElement') return node.value.cooked ?? node.value.raw
    if (node.type !== 'Literal') return []
    if ('regex' in node)
      return node.regex.pattern.replaceAll(
        /\\(?:[a-z][*+?]?|(.))|\{\d+,?\d*\}|[$^]/gi,
        (_all, escaped?: string) => escaped ?? ' ',
      )
    const parent = parentOf(node)
    const sign = parent?.type === 'UnaryExpression' && parent.operator === '-' ? '-' : ''
    return sign + String(node.value)
  })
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

  const outline: Outline = { tests: [], marks: [], literals: literalsOf(origins) }
  for (const node of nodes) {
    const call = testCallOf(origins, node)
    if (!call || call.kind === 'other') continue
    const around = declarationsAround(origins, node)
    const place = placeOf(call.kind === 'test' || call.kind === 'group' ? [call, ...around] : around)
    if (call.kind === 'test')
      outline.tests.push({ ...place, text: textOf(node), case: caseAt(call.node.callee) })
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
      outline.marks.push({ ...place, text: mark })
  }
  return outline
}
