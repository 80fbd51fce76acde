import { type Comment, type Node, parseSync, visitorKeys } from 'oxc-parser'

const NESTING_LIMIT = 500
/** Of the syntax tree, where a long chain of calls or operators is deep too. */
const DEPTH_LIMIT = 2000

export interface Position {
  /** From 1. */
  line: number
  /** From 1, in UTF-16 units, as editors count. */
  column: number
}

/** A parsed file. Offsets are into `text`, which has no BOM and LF line ends. */
export interface Syntax {
  text: string
  /** Each before its children, in the order of the text. */
  nodes: Node[]
  comments: Comment[]
  errors: { message: string; start: number }[]
  parentOf(this: void, node: Node): Node | undefined
  positionOf(this: void, offset: number): Position
}

export function childrenOf(node: Node): Node[] {
  const fields = node as unknown as Record<string, Node | (Node | null)[] | null | undefined>
  return (visitorKeys[node.type] ?? []).flatMap((key) => fields[key] ?? []).filter((child) => child !== null)
}

/** The parser recurses in native code, where running out of stack ends the process. */
function tooDeepAt(text: string): number | undefined {
  let depth = 0
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    depth = '([{'.includes(bracket) ? depth + 1 : Math.max(0, depth - 1)
    if (depth > NESTING_LIMIT) return index
  }
  return undefined
}

function positionsIn(text: string): Syntax['positionOf'] {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
  return (offset) => {
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (starts[middle]! <= offset) low = middle
      else high = middle
    }
    return { line: low + 1, column: offset - starts[low]! + 1 }
  }
}

export function parseSource(file: string, source: string): Syntax {
  const text = source.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n')
  const parents = new Map<Node, Node>()
  const base = { text, parentOf: (node: Node) => parents.get(node), positionOf: positionsIn(text) }
  const deep = tooDeepAt(text)
  const refused = (start: number, message: string): Syntax => ({
    ...base,
    nodes: [],
    comments: [],
    errors: [{ message, start }],
  })
  if (deep !== undefined) return refused(deep, `Brackets are nested over the limit of ${NESTING_LIMIT}`)

  const { program, comments, errors } = parseSync(file, text, {
    lang: /\.[cm]?ts$/i.test(file) ? 'ts' : /\.tsx$/i.test(file) ? 'tsx' : 'jsx',
    sourceType: 'unambiguous',
    preserveParens: false,
    showSemanticErrors: true,
  })
  const nodes: Node[] = []
  for (const waiting: [Node, number][] = [[program, 0]]; waiting.length > 0;) {
    const [node, depth] = waiting.pop()!
    if (depth > DEPTH_LIMIT)
      return refused(node.start, `This expression is over the limit of ${DEPTH_LIMIT} levels`)
    nodes.push(node)
    for (const child of childrenOf(node).toReversed()) {
      parents.set(child, node)
      waiting.push([child, depth + 1])
    }
  }
  const located = errors.map(({ message, labels }) => ({ message, start: labels[0]?.start ?? 0 }))
  return { ...base, nodes, comments, errors: located }
}

/** From the parent up to the program. */
export function* ancestorsOf({ parentOf }: Syntax, node: Node): Generator<Node> {
  for (let above = parentOf(node); above; above = parentOf(above)) yield above
}

export const isFunction = (node: Node | undefined): boolean =>
  node?.type === 'ArrowFunctionExpression' ||
  node?.type === 'FunctionExpression' ||
  node?.type === 'FunctionDeclaration'

/** The text of a string, or of a template with nothing filled in. */
export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined
  return node.quasis[0]!.value.cooked ?? undefined
}

/** The name in `a.name`, `a['name']` or `{ name: … }`, with the node that holds it. */
export function keyOf(node: Node): { name: string; at: Node } | undefined {
  if (node.type !== 'MemberExpression' && node.type !== 'Property') return undefined
  const at = node.type === 'Property' ? node.key : node.property
  const name = at.type === 'Identifier' && !node.computed ? at.name : stringOf(at)
  return name === undefined ? undefined : { name, at }
}
