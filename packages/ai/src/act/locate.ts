import {
  type AriaRole,
  type DriverElements,
  escapeRegExp,
  type FrameLocator,
  type Locator,
  isRole,
  normalizeText,
  type Page,
  targetOf,
} from '@proofrun/core'
import { isInside, type PinNode } from '../pins/nodes.ts'
import { fillIn, TOKEN } from '../pins/pattern.ts'
import type { PinQuery } from '../pins/types.ts'
import { look, nodeOf, type Scene, type View } from './view.ts'

type Finder = Page | Locator | FrameLocator

/** A node that `getByRole` cannot find, or cannot tell from others. */
const isRoleless = (role: string, { wish }: Scene): boolean =>
  ['generic', 'text'].includes(role) || !isRole(role, wish.target.tab)

export function elementsOf(locator: Locator): DriverElements {
  const { tab, steps } = targetOf(locator)!
  return tab.driver!.locate(steps!)
}

export function ancestorsOf(node: PinNode): PinNode[] {
  const found: PinNode[] = []
  for (let each = node.parent; each; each = each.parent) found.push(each)
  return found
}

/** The locator that says the same as a query of a role and a name, which then needs no tree. */
export function plainLocator(
  scene: Scene,
  { role, name, ...rest }: PinQuery,
  includeHidden = false,
): Locator | undefined {
  const { wish } = scene
  if (!role || isRoleless(role, scene) || name === undefined || Object.keys(rest).length > 0) return undefined
  if ([...name.matchAll(TOKEN)].some(([, token]) => !wish.values.has(token!))) return undefined
  const whole = new RegExp(`^${escapeRegExp(normalizeText(fillIn(name, wish.values)))}$`, 'i')
  return wish.root.getByRole(role as AriaRole, { name: whole, includeHidden })
}

/** By what the node is, so that it is found again when the app draws it anew. */
function byMeaning(scene: Scene, from: Finder, { role, name, text }: PinNode): Locator {
  if (isRoleless(role, scene)) return from.getByText(text, { exact: true })
  return from.getByRole(role as AriaRole, name ? { name, exact: true } : {})
}

const byRef = (from: Finder, ref: string): Locator => from.locator(`aria-ref=${ref}`)

/** The text that tells the query's element from its like: that of its anchor, or what its container has. */
function markOf(
  { near, within }: PinQuery,
  view: View,
  { wish }: Scene,
): { text: string; node: PinNode } | undefined {
  const anchor = nodeOf(near && { within, ...near }, view, wish.values)
  if (anchor) return { text: anchor.text, node: anchor }
  const container = nodeOf(within, view, wish.values)
  return container && { text: fillIn(within!.has ?? within!.text ?? '', wish.values), node: container }
}

/**
 * A locator for a node of the latest tree. It prefers one that follows the element's meaning, once that is seen to
 * match this very element and no other: a list that is redrawn or reordered then cannot move the action to another row.
 * With `bound` it matches this element of this document only. Undefined when the page has moved on meanwhile.
 */
export async function locatorOf(
  scene: Scene,
  view: View,
  { node: found, query }: { node: PinNode; query: PinQuery },
  bound: boolean,
): Promise<Locator | undefined> {
  const node =
    found.role === 'text' && found.parent!.text === found.text && found.parent!.ref ? found.parent! : found
  const ancestors = ancestorsOf(node)
  const frames = ancestors.filter(({ role, ref }) => role === 'iframe' && ref).toReversed()
  const from = frames.reduce<Finder>((outer, { ref }) => byRef(outer, ref!).contentFrame(), scene.wish.root)
  const mark = markOf(query, view, scene)
  const holders = ancestors.filter((each) => !mark || isInside(mark.node, each))
  const [holder, named] = [
    holders.find(({ ref }) => ref),
    holders.find(({ role }) => !isRoleless(role, scene)),
  ]
  const hasText = mark?.text || undefined

  if (!node.ref) {
    const around = holder
      ? byRef(from, holder.ref!)
      : mark && named && byMeaning(scene, from, named).filter({ hasText })
    return byMeaning(scene, around || from, node)
  }
  const exact = byRef(from, node.ref)
  // Locators cannot be combined inside a frame.
  if (bound || frames.length > 0 || scene.wish.target.steps?.some(({ kind }) => kind === 'contentFrame'))
    return exact
  const candidates = [
    !mark && byMeaning(scene, from, node),
    mark && named && byMeaning(scene, byMeaning(scene, from, named).filter({ hasText }), node),
    hasText && holder && byRef(byRef(from, holder.ref!).filter({ hasText }), node.ref),
  ]
  for (const candidate of candidates) {
    if (!candidate) continue
    const counts = await Promise.all(
      [candidate, candidate.and(exact)].map((each) => elementsOf(each).count()),
    )
    if (counts.every((count) => count === 1)) return candidate
  }
  if (!mark) return exact
  return nodeOf(query, await look(scene), scene.wish.values)?.ref === found.ref ? exact : undefined
}
