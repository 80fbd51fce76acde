// What in a test file's code can keep a value of the request.
import type { Node } from 'oxc-parser'
import { testCallOf, titleNodeOf } from '../lint/declarations.ts'
import { namesOf, type Origins } from '../lint/origins.ts'
import { childrenOf, isFunction, keyOf } from '../lint/syntax.ts'

export interface Literal {
  /** A value is a string, a number or a pattern. A time limit keeps only a duration, and a key only its name. */
  kind: 'value' | 'time-limit' | 'key'
  text: string
}

/** The parts of a node that only label or steer the test, where a value proves nothing. */
function labelsIn(origins: Origins, node: Node, used: Set<Node>): Node[] {
  if (
    /^(?:ImportDeclaration|TSTypeAnnotation|TSTypeAliasDeclaration|TSInterfaceDeclaration|TSTypeParameterInstantiation|TSLiteralType)$/.test(
      node.type,
    )
  )
    return [node]
  if (node.type === 'ExpressionStatement') return node.expression.type.endsWith('Literal') ? [node] : []
  if (node.type === 'Property') return /^(?:retries|annotation)$/.test(keyOf(node)?.name ?? '') ? [node] : []
  if (node.type === 'VariableDeclarator' || node.type === 'FunctionDeclaration') {
    const isUnused = node.id?.type === 'Identifier' && !used.has(node.id)
    const isInert =
      node.type !== 'VariableDeclarator' || !/^(?:Await|Call)Expression$/.test(node.init?.type ?? '')
    return isUnused && isInert ? [node] : []
  }
  if (node.type !== 'CallExpression') return []
  const call = testCallOf(origins, node)
  if (call?.kind === 'modifier') return [node]
  if (call && node.arguments.some(isFunction)) return [titleNodeOf(call) ?? []].flat()
  const paths = origins.of(node.callee).map((origin) => namesOf(origin).join('.'))
  if (paths.some((path) => path.startsWith('console.'))) return [node]
  if (keyOf(node.callee)?.name === 'nth') return node.arguments
  return paths.some((path) => /^expect(?:\.soft)?$/.test(path)) ? node.arguments.slice(1) : []
}

const isTimeLimit = (origins: Origins, node: Node): boolean =>
  node.type === 'Property'
    ? keyOf(node)?.name === 'timeout'
    : !!testCallOf(origins, node)?.words.includes('setTimeout')

function valueIn(node: Node, parent: Node | undefined): string | undefined {
  if (node.type === 'TemplateElement') return node.value.cooked ?? node.value.raw
  if (node.type !== 'Literal') return undefined
  if ('regex' in node)
    return node.regex.pattern.replaceAll(
      /\\(?:[a-z][*+?]?|(.))|\{\d+,?\d*\}|[$^]/gi,
      (_all, escaped?: string) => escaped ?? ' ',
    )
  const sign = parent?.type === 'UnaryExpression' && parent.operator === '-' ? '-' : ''
  return sign + String(node.value)
}

export function literalsOf(origins: Origins): Map<Node, Literal> {
  const { nodes, parentOf } = origins.syntax
  const used = new Set(
    nodes.flatMap((node) => origins.bindingsOf(node)?.filter((each) => each !== node) ?? []),
  )
  const [left, limits] = [new Set<Node>(), new Set<Node | undefined>()]
  const literals = new Map<Node, Literal>()
  for (const node of nodes) {
    if (!left.has(node)) for (const label of labelsIn(origins, node, used)) left.add(label)
    if (left.has(node)) {
      for (const child of childrenOf(node)) left.add(child)
      continue
    }
    const parent = parentOf(node)
    if (limits.has(parent) || isTimeLimit(origins, node)) limits.add(node)
    const text = valueIn(node, parent)
    const isMethod = parent?.type === 'CallExpression' && parent.callee === node
    const key = isMethod ? undefined : keyOf(node)
    if (text !== undefined) literals.set(node, { kind: limits.has(node) ? 'time-limit' : 'value', text })
    else if (key) literals.set(node, { kind: 'key', text: key.name })
  }
  return literals
}
