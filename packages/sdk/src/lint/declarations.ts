// The tests and groups that a file declares, read from its syntax.
import type { CallExpression, Node } from 'oxc-parser'
import { namesOf, type Origin, type Origins } from './origins.ts'
import { ancestorsOf, isFunction, keyOf, stringOf } from './syntax.ts'

export interface TestCall {
  kind: 'test' | 'group' | 'modifier' | 'configure' | 'other'
  node: CallExpression
  /** The properties between `test` and the call: `describe`, `skip`. */
  words: string[]
}

const TEST_NAME = /^(?:test|it|describe|mergeTests)$|Test$/
const WORDS = new Set(
  'describe serial parallel configure only skip fixme fail slow for each step use setTimeout beforeEach afterEach beforeAll afterAll'.split(
    ' ',
  ),
)
const MARKS = new Set(['only', 'skip', 'fixme', 'fail', 'for', 'each'])

/**
 * What follows `test` in an origin, or undefined if it does not start from one. A fixtures file may export
 * its `test` under any name, so with `anyImport` each import counts.
 */
export function afterTest(origin: Origin, anyImport = false): string[] | undefined {
  if (origin.value) return undefined
  const names = namesOf(origin)
    .join('.')
    .replaceAll(/\b(for|each)\.\(\)/g, '$1')
    .replaceAll('.extend.()', '')
  const [head = '', ...rest] = names
    .replace(/^extend\.\(\)/, 'test')
    .replace(/^mergeTests\.\(\)/, 'test')
    .split('.')
  const words = WORDS.has(head) ? [head, ...rest] : rest
  const isTest =
    TEST_NAME.test(head) || (origin.module !== undefined && (anyImport || words[0] === 'describe'))
  return isTest && words.every((word) => WORDS.has(word)) ? words : undefined
}

const titleLike = (node: Node | undefined): boolean =>
  node?.type === 'TemplateLiteral' || stringOf(node) !== undefined

/** A test or a group has its title first. `test.describe(() => …)` has none. */
export const titleNodeOf = ({ node }: TestCall): Node | undefined =>
  node.arguments.length > 1 && node.arguments[0]!.type !== 'ObjectExpression' ? node.arguments[0] : undefined

/** Each call asks about those around it. */
const known = new WeakMap<Node, TestCall | undefined>()

export function testCallOf(origins: Origins, node: Node): TestCall | undefined {
  if (node.type !== 'CallExpression') return undefined
  if (!known.has(node)) known.set(node, readCall(origins, node))
  return known.get(node)
}

/** No test is declared in the body of a test or a hook, and none is awaited. */
function mayDeclare(origins: Origins, node: Node): boolean {
  if (origins.syntax.parentOf(node)?.type === 'AwaitExpression') return false
  return [...ancestorsOf(origins.syntax, node)].every(
    (above) => (testCallOf(origins, above)?.kind ?? 'group') === 'group',
  )
}

function readCall(origins: Origins, node: CallExpression): TestCall | undefined {
  const last = node.arguments.at(-1)
  const hasBody = !!last && origins.valuesOf(last).some(isFunction)
  const anyImport = hasBody && titleLike(node.arguments[0]) && mayDeclare(origins, node)
  const words = origins
    .of(node.callee)
    .map((origin) => afterTest(origin, anyImport))
    .find(Boolean)
  if (!words) return undefined
  const call = (kind: TestCall['kind']): TestCall => ({ kind, node, words })
  if (words.includes('configure')) return call('configure')
  if (words.includes('describe')) return call('group')
  if (!words.every((word) => MARKS.has(word))) return call('other')
  const isModifier = /^(?:skip|fixme|fail)$/.test(words.join('.'))
  if (isModifier && (node.arguments.length < 2 || !(hasBody || titleLike(node.arguments[0]))))
    return call('modifier')
  return call(node.arguments.length > 1 ? 'test' : 'other')
}

/** The test and the groups that a node is in, innermost first. */
export function declarationsAround(origins: Origins, node: Node): TestCall[] {
  return [...ancestorsOf(origins.syntax, node)]
    .flatMap((above) => testCallOf(origins, above) ?? [])
    .filter(({ kind }) => kind === 'test' || kind === 'group')
}

function caseAmong(origins: Origins, values: Node[], depth = 0): string | undefined {
  const properties = values
    .flatMap((value) => origins.valuesOf(value))
    .flatMap((value) => (value.type === 'ObjectExpression' ? value.properties : []))
  for (const property of properties.toReversed()) {
    const found =
      property.type === 'SpreadElement'
        ? depth < 4 && caseAmong(origins, [property.argument], depth + 1)
        : keyOf(property)?.name === 'case' && stringOf(origins.valuesOf(property.value)[0])
    if (found) return found
  }
  return undefined
}

/** Gives a function that finds the case of the test around a node: its own, or that of its nearest group. */
export function caseFinder(origins: Origins): (node: Node) => string | undefined {
  const configured = new Map<Node | undefined, string>()
  for (const node of origins.syntax.nodes) {
    const call = testCallOf(origins, node)
    const id = call?.kind === 'configure' && caseAmong(origins, call.node.arguments)
    if (id) configured.set(declarationsAround(origins, node)[0]?.node, id)
  }
  return (node) =>
    declarationsAround(origins, node)
      .map((call) => configured.get(call.node) ?? caseAmong(origins, call.node.arguments))
      .find(Boolean) ?? configured.get(undefined)
}
