import type { Location } from '@proofrun/results'
import type { TestInfo } from '../attempt/test-info.ts'
import type { Declaration, Needed } from '../fixtures/definitions.ts'

export type TestFunction = (fixtures: Needed, info: TestInfo) => unknown
export type ModifierType = 'skip' | 'fixme' | 'fail' | 'slow'
export type HookType = 'beforeAll' | 'afterAll' | 'beforeEach' | 'afterEach'

export interface Hook {
  title: string
  location: Location
  run: TestFunction
  /** The fixtures of the `test` that declared it. */
  fixtures: Declaration[]
  /** Set when `run` is the condition of a modifier. */
  modifier?: { type: ModifierType; reason?: string }
}

export interface Options {
  timeout?: number
  retries?: number
  tag?: string[]
  lock?: string[]
  annotation?: { type: string; description?: string }[]
  [fromExtension: string]: unknown
}

interface Node {
  location: Location
  options: Options
  only: boolean
  marks: { type: ModifierType; reason?: string }[]
}

export interface Group extends Node {
  title: string | undefined
  parent: Group | undefined
  children: (Group | TestCase)[]
  serial: boolean
  hooks: Record<HookType | 'modifiers', Hook[]>
  uses: Declaration[]
}

export interface TestCase extends Node {
  title: string
  parent: Group
  body: TestFunction
  fixtures: Declaration[]
}

export function createGroup(location: Location, parent?: Group): Group {
  const hooks = { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [], modifiers: [] }
  const node = { location, options: {}, only: false, marks: [] }
  return { ...node, title: undefined, parent, children: [], serial: false, hooks, uses: [] }
}

export const isGroup = (node: Group | TestCase): node is Group => 'children' in node

/** The groups around a node, outermost first. The first is the file. */
export function groupsOf({ parent }: Group | TestCase): Group[] {
  return parent ? [...groupsOf(parent), parent] : []
}

export function testsIn(node: Group | TestCase): TestCase[] {
  return isGroup(node) ? node.children.flatMap(testsIn) : [node]
}

/** The innermost nodes marked `.only`: one inside a marked group narrows that group. */
export function focusedIn(node: Group | TestCase): (Group | TestCase)[] {
  const inner = isGroup(node) ? node.children.flatMap(focusedIn) : []
  return inner.length === 0 && node.only ? [node] : inner
}
