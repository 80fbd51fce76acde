// Where a value comes from, as far as one file shows.
import type { Node } from 'oxc-parser'
import { ancestorsOf, childrenOf, isFunction, keyOf, stringOf, type Syntax } from './syntax.ts'

/** One way to a value. `expect(a).not` from 'proofrun' has the steps expect, the call, and not. */
export interface Origin {
  /** The module that the first step was imported from, without `node:`. */
  module?: string
  steps: Step[]
  /** What it starts from, where that is no name: a literal, a function, `new`. */
  value?: Node
}

/** A property or a name, or `()` for a call. */
export interface Step {
  name: string
  node: Node
}

const LONGEST_WAY = 100
const MOST_ORIGINS = 16
const SCOPES = /^(?:Program|BlockStatement|StaticBlock|For(?:In|Of)?Statement|SwitchStatement|CatchClause)$/

export const namesOf = ({ steps }: Origin): string[] => steps.map(({ name }) => name)

export class Origins {
  readonly syntax: Syntax
  /** For each scope and name, the identifiers that declare it or assign to it. */
  readonly #scopes = new Map<Node, Map<string, Node[]>>()
  readonly #returns = new Map<Node, Node[]>()
  readonly #known = new Map<Node, Origin[]>()
  #depth = 0

  constructor(syntax: Syntax) {
    this.syntax = syntax
    for (const node of syntax.nodes) this.#declare(node)
    for (const node of syntax.nodes) {
      if (node.type === 'AssignmentExpression')
        for (const name of identifiersIn(node.left)) this.bindingsOf(name)?.push(name)
      if (node.type === 'ReturnStatement' && node.argument) {
        const owner = [...ancestorsOf(syntax, node)].find(isFunction)
        if (owner)
          this.#returns.set(owner, [...(this.#returns.get(owner) ?? []), node.argument].slice(-MOST_ORIGINS))
      }
    }
  }

  /** The identifiers that give this one its value. Undefined for a global. */
  bindingsOf(node: Node): Node[] | undefined {
    if (node.type !== 'Identifier') return undefined
    for (const scope of ancestorsOf(this.syntax, node)) {
      const found = this.#scopes.get(scope)?.get(node.name)
      if (found) return found
    }
    return undefined
  }

  /** Every way to the node's value, through variables, destructuring, imports and the file's own functions. */
  of(node: Node): Origin[] {
    const known = this.#known.get(node)
    if (known) return known
    if (this.#depth > LONGEST_WAY) return []
    // A value that is defined by itself ends here.
    this.#known.set(node, [])
    this.#depth++
    const found = this.#trace(node).slice(0, MOST_ORIGINS)
    this.#depth--
    this.#known.set(node, found)
    return found
  }

  /** The literals, objects and functions that the node may stand for. */
  valuesOf(node: Node): Node[] {
    return this.of(node).flatMap(({ value, steps }) => (value && steps.length === 0 ? value : []))
  }

  #declare(node: Node): void {
    const add = (patterns: (Node | null | undefined)[], scope: Node | undefined): void => {
      if (!scope) return
      const names = this.#scopes.get(scope) ?? new Map<string, Node[]>()
      this.#scopes.set(scope, names)
      for (const each of patterns.flatMap((pattern) => (pattern ? identifiersIn(pattern) : [])))
        names.set(each.name, [...(names.get(each.name) ?? []), each].slice(-MOST_ORIGINS))
    }
    const around = (isVar = false): Node | undefined => {
      for (const above of ancestorsOf(this.syntax, node))
        if (isVar ? isFunction(above) || above.type === 'Program' : SCOPES.test(above.type)) return above
      return undefined
    }
    if (node.type === 'VariableDeclaration')
      add(
        node.declarations.map(({ id }) => id),
        around(node.kind === 'var'),
      )
    else if (node.type === 'ImportDeclaration')
      add(
        node.specifiers.map(({ local }) => local),
        around(),
      )
    else if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') add([node.id], around())
    else if (node.type === 'CatchClause') add([node.param], node)
    if (isFunction(node) && 'params' in node) add(node.params, node)
  }

  #trace(node: Node): Origin[] {
    switch (node.type) {
      case 'Identifier':
        return (
          this.bindingsOf(node)
            ?.slice(0, MOST_ORIGINS)
            .flatMap((each) => this.#givenTo(each)) ?? [{ steps: [{ name: node.name, node }] }]
        )
      case 'MemberExpression':
        return this.#propertyOf(this.of(node.object), node)
      case 'CallExpression': {
        const isRequire = node.callee.type === 'Identifier' && node.callee.name === 'require'
        if (isRequire) return imported(node.arguments[0])
        const returned = this.valuesOf(node.callee).flatMap((callee) => this.#returnedBy(callee))
        return [...returned, ...extended(this.of(node.callee), { name: '()', node })]
      }
      case 'ImportExpression':
        return imported(node.source)
      case 'AwaitExpression':
        return this.of(node.argument)
      case 'ChainExpression':
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSNonNullExpression':
      case 'TSTypeAssertion':
      case 'TSInstantiationExpression':
        return this.of(node.expression)
      case 'ConditionalExpression':
        return [...this.of(node.consequent), ...this.of(node.alternate)]
      case 'LogicalExpression':
        return [...this.of(node.left), ...this.of(node.right)]
      default:
        return [{ steps: [], value: node }]
    }
  }

  #returnedBy(callee: Node): Origin[] {
    const isShort = callee.type === 'ArrowFunctionExpression' && callee.expression
    return (isShort ? [callee.body] : (this.#returns.get(callee) ?? [])).flatMap((each) => this.of(each))
  }

  #propertyOf(owners: Origin[], access: Node): Origin[] {
    const { name = '?', at = access } = keyOf(access) ?? {}
    return owners.flatMap((owner) => {
      const properties =
        owner.steps.length === 0 && owner.value?.type === 'ObjectExpression' ? owner.value.properties : []
      const written = properties.findLast((each) => keyOf(each)?.name === name)
      return written?.type === 'Property' ? this.of(written.value) : extended([owner], { name, node: at })
    })
  }

  /** What a declared name, or a part of a pattern, receives. */
  #givenTo(target: Node): Origin[] {
    const parent = this.syntax.parentOf(target)!
    const above = this.syntax.parentOf(parent)
    if (above?.type === 'ImportDeclaration') {
      if (parent.type !== 'ImportSpecifier') return imported(above.source)
      const name = parent.imported.type === 'Identifier' ? parent.imported.name : parent.imported.value
      return extended(imported(above.source), { name, node: target })
    }
    if (parent.type === 'VariableDeclarator' && parent.init) return this.of(parent.init)
    if (parent.type === 'AssignmentExpression') return this.of(parent.right)
    if (parent.type === 'AssignmentPattern') return [...this.#givenTo(parent), ...this.of(parent.right)]
    if (parent.type === 'Property') return this.#propertyOf(this.#givenTo(above!), parent)
    if (parent.type === 'FunctionDeclaration' && parent.id === target) return this.of(parent)
    return [{ steps: [], value: target }]
  }
}

const extended = (origins: Origin[], step: Step): Origin[] =>
  origins.map((origin) => ({ ...origin, steps: [...origin.steps.slice(-LONGEST_WAY), step] }))

const imported = (source: Node | undefined): Origin[] => [
  { module: (stringOf(source) ?? '?').replace(/^node:/, ''), steps: [] },
]

function identifiersIn(pattern: Node): Extract<Node, { type: 'Identifier' }>[] {
  if (pattern.type === 'Identifier') return [pattern]
  if (pattern.type === 'AssignmentPattern') return identifiersIn(pattern.left)
  if (pattern.type === 'Property') return identifiersIn(pattern.value)
  return /^(?:ObjectPattern|ArrayPattern|RestElement)$/.test(pattern.type)
    ? childrenOf(pattern).flatMap(identifiersIn)
    : []
}

/** Whether something in the node fits, or in the variables and functions of the file that it uses. */
export function reaches(origins: Origins, start: Node, fits: (node: Node) => boolean): boolean {
  const seen = new Set([start])
  for (const node of seen) {
    if (fits(node)) return true
    for (const child of childrenOf(node)) seen.add(child)
    const parent = origins.syntax.parentOf(node)
    if (node.type !== 'Identifier' || (parent && keyOf(parent)?.at === node)) continue
    for (const { value, steps } of origins.of(node))
      for (const each of [...(value ? [value] : []), ...steps.map((step) => step.node)]) seen.add(each)
  }
  return false
}
