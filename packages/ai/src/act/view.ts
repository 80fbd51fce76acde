import { type Call, type TreeNode, treeOf } from '@proofrun/core'
import type { Act } from '@proofrun/results'
import { withoutSecrets } from '../masking.ts'
import { descendantsOf, type PinNode, rootOf } from '../pins/nodes.ts'
import type { Values } from '../pins/pattern.ts'
import { countNodes, find, Unresolved } from '../pins/query.ts'
import { describeQuery } from '../pins/sentence.ts'
import type { PinQuery } from '../pins/types.ts'
import type { Wish } from './arguments.ts'
import type { Origins } from './origins.ts'
import type { PinnedAction } from './pinned.ts'
import { isOnScreen, screenOf } from './screen.ts'

/** One `ai.act` in progress. */
export interface Scene {
  call: Call
  wish: Wish
  origins: Origins
  record: Act
  /** What has been sent, as the pin will keep it. */
  sent: PinnedAction[]
}

/** The page at one moment, masked. The tree is that of `within`, and is empty when that is not there. */
export interface View {
  url: string
  tree: TreeNode[]
  root: PinNode
}

/** Why an action has no element. */
export interface Miss {
  failureClass: 'not_found' | 'ambiguous'
  why: string
  /** The page is not the screen that was recorded. */
  isElsewhere?: true
}

export const urlOf = ({ target }: Wish): string => withoutSecrets(target.tab.driver!.url(), target)

function masked(tree: TreeNode[], mask: (text: string) => string): TreeNode[] {
  return tree.map(({ name, text, properties, children, ...node }) => ({
    ...node,
    ...(name && { name: mask(name) }),
    ...(text && { text: mask(text) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, mask(value)])),
    }),
    ...(children && { children: masked(children, mask) }),
  }))
}

export async function look({ call, wish }: Scene): Promise<View> {
  const { target } = wish
  const { tab, steps } = target
  const isThere = !steps || (await tab.driver!.locate(steps).count()) === 1
  const options = { timeout: tab.limitFor('action'), signal: call.signal, refs: true }
  const read = isThere ? await treeOf(tab, steps, options) : []
  // An app may show a typed password outside its field.
  const tree = tab.session.passwords.size > 0 ? masked(read, (text) => withoutSecrets(text, target)) : read
  return { url: urlOf(wish), tree, root: rootOf(tree) }
}

/** A text alone selects the outermost node that has it, and a click in the middle of a wrapper can miss its control. */
function innermost(node: PinNode, { role, text }: PinQuery): PinNode {
  if (role !== undefined || text === undefined) return node
  return descendantsOf(node).findLast((each) => each.ref && each.text === node.text) ?? node
}

/** The one node that a query selects, and the query with how far each `near` climbed. */
export function resolve(
  query: PinQuery,
  root: PinNode,
  values: Values,
): { node: PinNode; query: PinQuery } | Miss {
  const climbed = new Map<PinQuery, number>()
  const withClimbs = (each: PinQuery): PinQuery => ({
    ...each,
    ...(each.within && { within: withClimbs(each.within) }),
    ...(each.near && { near: withClimbs(each.near), up: climbed.get(each) }),
  })
  try {
    const found = find(query, { root, values, climbed })
    if (found.length === 1) return { node: innermost(found[0]!, query), query: withClimbs(query) }
    const why = `The page has ${countNodes(found)} as ${describeQuery(query, values)}.`
    return { failureClass: found.length === 0 ? 'not_found' : 'ambiguous', why }
  } catch (error) {
    if (!(error instanceof Unresolved)) throw error
    const failureClass = /^\d+ nodes/.test(error.message) ? 'ambiguous' : 'not_found'
    return { failureClass, why: `The page has ${error.message}.` }
  }
}

export function nodeOf(
  query: PinQuery | undefined,
  { root }: Pick<View, 'root'>,
  values: Values,
): PinNode | undefined {
  const found = query && resolve(query, root, values)
  return found && 'node' in found ? found.node : undefined
}

/** Why the page is not the screen that an action was recorded on. Without a tree, only the path is compared. */
export function offScreen(
  { screen, heading }: PinnedAction,
  { url, root }: Pick<View, 'url'> & Partial<View>,
  values: Values,
): Miss | undefined {
  const elsewhere = (why: string): Miss => ({ failureClass: 'not_found', why, isElsewhere: true })
  if (screen !== undefined && !isOnScreen(url, screen, values))
    return elsewhere(`It was pinned on ${screen}, and the page is on ${screenOf(url)}.`)
  if (!root || heading === undefined) return undefined
  if (find({ role: 'heading', text: heading }, { root, values, climbed: new Map() }).length > 0)
    return undefined
  return elsewhere(
    `It was pinned under the heading ${JSON.stringify(heading)}, which the page does not have.`,
  )
}
