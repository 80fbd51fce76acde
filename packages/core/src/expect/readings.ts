import { treeOf } from '../browser/snapshot.ts'
import { frameOf, type LocatorSteps } from '../browser/steps.ts'
import type { Tab } from '../browser/tab.ts'
import { unsupported } from '../browser/faults.ts'
import type { TreeNode } from '../browser/tree.ts'
import { properties } from './in-page.ts'
import { readWidgets } from './widgets.ts'

/** How many elements matched, and what was read from them. With no match there is no value. */
export interface Reading<Value> {
  count: number
  value?: Value
}

export type Read<Value> = (tab: Tab, steps: LocatorSteps) => Promise<Reading<Value>>
type InPage<Value, Arg> = (elements: Element[], arg: Arg) => Value[] | Promise<Value[]>

/** An element that goes away between being counted and being read is not waited for. */
const READ_MS = 500

function readEach<Value, Arg>(
  tab: Tab,
  steps: LocatorSteps,
  fn: InPage<Value, Arg>,
  arg: Arg,
): Promise<Value[]> {
  if (tab.driver!.widgets) return readWidgets(tab, steps, fn, arg) as Promise<Value[]>
  const elements = tab.driver!.locate(steps)
  // Properties are set by the page's scripts, and show only in their world.
  return elements.readEach && (fn as unknown) !== properties
    ? elements.readEach(fn, arg)
    : elements.evaluateAll(fn, arg)
}

/** One value from all the matches together, however many there are. */
export function fromAll<Value, Arg>(fn: InPage<Value, Arg>, arg?: Arg): Read<Value[]> {
  return async (tab, steps) => ({ count: 1, value: await readEach(tab, steps, fn, arg!) })
}

export function fromOne<Value, Arg>(fn: InPage<Value, Arg>, arg?: Arg): Read<Value> {
  return async (tab, steps) => {
    const values = await readEach(tab, steps, fn, arg!)
    return { count: values.length, value: values[0] }
  }
}

export function counted<Value>(read: (tab: Tab, first: LocatorSteps) => Promise<Value>): Read<Value> {
  return async (tab, steps) => {
    const count = await tab.driver!.locate(steps).count()
    return count === 1 ? { count, value: await read(tab, [...steps, { kind: 'nth', index: 0 }]) } : { count }
  }
}

export function fromDriver(method: 'isVisible' | 'isChecked' | 'isEnabled' | 'isEditable'): Read<boolean>
export function fromDriver(method: 'inputValue'): Read<string>
export function fromDriver(
  method: 'isVisible' | 'isChecked' | 'isEnabled' | 'isEditable' | 'inputValue',
): Read<unknown> {
  return counted(async (tab, steps) => {
    const element = tab.driver!.locate(steps)
    if (!element[method]) throw unsupported(tab.session, `${method}()`)
    return element[method]({ timeout: READ_MS })
  })
}

export function fromPage<Value>(read: (tab: Tab) => Value | Promise<Value>): Read<Value> {
  return async (tab) => ({ count: 1, value: await read(tab) })
}

export const matchCount: Read<number> = async (tab, steps) => ({
  count: 1,
  value: await tab.driver!.locate(steps).count(),
})

export const plainTree = (tab: Tab, steps?: LocatorSteps): Promise<TreeNode[]> =>
  treeOf(tab, steps, { plain: true, timeout: steps ? 10 * READ_MS : 0 })

export async function hasRole(tab: Tab, steps: LocatorSteps, role: string): Promise<boolean> {
  const withRole: LocatorSteps = [
    ...frameOf(steps),
    { kind: 'getByRole', role, options: { includeHidden: true } },
  ]
  return (await tab.driver!.locate([...steps, { kind: 'and', steps: withRole }]).count()) > 0
}

/** The element's own node. A tree starts at the children of an element that has none. */
export async function ownNode(tab: Tab, steps: LocatorSteps): Promise<TreeNode | undefined> {
  const [node] = await plainTree(tab, steps)
  return node && node.role !== 'text' && (await hasRole(tab, steps, node.role)) ? node : undefined
}
