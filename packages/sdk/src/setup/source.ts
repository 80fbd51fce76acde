// Small edits to a file that a person wrote, made at the parser's positions so that all else stays as it is.
import {
  type ArrayExpression,
  type Comment,
  type Node,
  type ObjectExpression,
  type ObjectProperty,
  parseSync,
  type Program,
} from 'oxc-parser'

export interface Edit {
  start: number
  end: number
  text: string
}

export interface Source {
  text: string
  program: Program
  comments: Comment[]
  /** Every node, in no particular order. */
  nodes: Node[]
}

/** The parser recurses natively, and a stack that overflows there ends the process. */
const NESTING_LIMIT = 200

function isTooDeep(text: string): boolean {
  let depth = 0
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    depth = Math.max(0, depth + ('([{'.includes(bracket) ? 1 : -1))
    if (depth > NESTING_LIMIT) return true
  }
  return false
}

export function nodesOf(root: Node, enters: (node: Node) => boolean = () => true): Node[] {
  const nodes = [root]
  for (const node of nodes) {
    if (!enters(node)) continue
    for (const child of Object.values(node).flat() as (Node | null)[]) if (child?.type) nodes.push(child)
  }
  return nodes
}

/** Undefined for a file with a syntax error. */
export function parse(file: string, text: string): Source | undefined {
  if (isTooDeep(text)) return undefined
  const { program, comments, errors } = parseSync(file, text.replace(/^\uFEFF/, ' '))
  return errors.length > 0 ? undefined : { text, program, comments, nodes: nodesOf(program) }
}

/** The object of a JSON text, with positions that count from the text's start. */
export function parseJsonObject(text: string): ObjectExpression | undefined {
  const source = parse('json.js', `(${text.replace(/^\uFEFF/, ' ')})`)
  for (const node of new Set(source?.nodes)) Object.assign(node, { start: node.start - 1, end: node.end - 1 })
  return source?.nodes.find((node) => node.type === 'ObjectExpression')
}

export function propertyOf({ properties }: ObjectExpression, name: string): ObjectProperty | undefined {
  return properties.findLast((each): each is ObjectProperty => keyOf(each) === name)
}

export function keyOf(node: Node): unknown {
  if (node.type !== 'Property' || node.computed) return undefined
  return node.key.type === 'Identifier' ? node.key.name : node.key.type === 'Literal' && node.key.value
}

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text })

/** The edits' own line ends become those of the text. */
export function applyEdits(text: string, edits: Edit[]): string {
  const eol = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  return edits
    .toSorted((a, b) => a.start - b.start)
    .reduceRight(
      (done, edit) => done.slice(0, edit.start) + edit.text.replaceAll('\n', eol) + done.slice(edit.end),
      text,
    )
}

/** The white space before a position that begins its line. Otherwise undefined. */
export function indentAt(text: string, at: number): string | undefined {
  let start = at
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--
  return text[start - 1] === '\n' || text[start - 1] === '\r' ? text.slice(start, at) : undefined
}

/** The end of the line, if no more than a comment lies before it. */
export function pastComment(text: string, at: number): number {
  return at + (/^[ \t]*(?:\/\/.*)?(?=[\r\n]|$)/.exec(text.slice(at))?.[0].length ?? 0)
}

/** Adds a last entry to an object or array, laid out like the one before it. */
export function append(text: string, list: ObjectExpression | ArrayExpression, entry: string): Edit[] {
  const isObject = list.type === 'ObjectExpression'
  const last = (isObject ? list.properties : list.elements).findLast(Boolean)
  if (!last) {
    const closing = indentAt(text, list.end - 1)
    if (closing !== undefined) return [insert(list.start + 1, `\n${closing}  ${entry}`)]
    const gap = text[list.start + 1] === ' ' ? '' : ' '
    return [insert(list.start + 1, isObject ? ` ${entry}${gap}` : entry)]
  }
  const indent = indentAt(text, last.start)
  if (indent === undefined) return [insert(last.end, `, ${entry}`)]
  const line = `\n${indent}${entry}`
  if (text[last.end] === ',') return [insert(pastComment(text, last.end + 1), `${line},`)]
  return [insert(last.end, ','), insert(pastComment(text, last.end), line)]
}
