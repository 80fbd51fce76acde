import type { Node } from 'oxc-parser'
import { type Edit, insert, nodesOf, pastComment, type Source } from '../source.ts'

/** Comments that speak of the whole file, and so must stay above all code. */
const HEADER = /^\/ <|@ts-(?:no)?check|@jest-config|eslint-(?:disable|env)(?!-)|licen[cs]e|copyright/i

/** The module that a node imports, exports from or requires. */
export function specifierOf(node: Node): string | undefined {
  const isRequire =
    node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require'
  const named = isRequire ? node.arguments[0] : 'source' in node ? node.source : undefined
  return named?.type === 'Literal' && typeof named.value === 'string' ? named.value : undefined
}

export function quoteOf({ nodes, text }: Source): string {
  const literal = nodes.find((node) => node.type === 'Literal' && typeof node.value === 'string')
  return literal ? text[literal.start]! : "'"
}

const isImport = (node: Node): boolean =>
  node.type === 'ImportDeclaration' ||
  (node.type === 'VariableDeclaration' && nodesOf(node).some((each) => specifierOf(each) !== undefined))

/** Adds an import after those that the file begins with, in its quotes and with its use of semicolons. */
export function importEdit(
  source: Source,
  { name, from, isCommonJs }: { name: string; from: string; isCommonJs: boolean },
): Edit {
  const { text, program, comments } = source
  const specifier = `${quoteOf(source)}${from}${quoteOf(source)}`
  const semicolon = program.body.some(({ end }) => text[end - 1] === ';') ? ';' : ''
  const line = isCommonJs
    ? `const { ${name} } = require(${specifier})${semicolon}`
    : `import { ${name} } from ${specifier}${semicolon}`

  const first = program.body.findIndex((node) => !isImport(node) && !('directive' in node && node.directive))
  const before = program.body[first - 1]
  if (before) return insert(pastComment(text, before.end), `\n${line}`)

  // The comments right above the first statement, such as its @type, belong to it.
  let at = program.body[0]!.start
  for (const { start, end, value } of comments.filter((comment) => comment.end <= at).toReversed()) {
    if (HEADER.test(value) || text.startsWith('#!', start) || text.slice(end, at).split('\n').length > 2)
      break
    at = start
  }
  return insert(at, `${line}\n\n`)
}
