import { Deadline, type Locator, now, silenceOf, watch } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import type { PinNode } from '../pins/nodes.ts'
import { fillIn } from '../pins/pattern.ts'
import type { PinQuery } from '../pins/types.ts'
import { ancestorsOf, elementsOf, locatorOf, plainLocator } from './locate.ts'
import type { PinnedAction } from './pinned.ts'
import { secretsIn } from './placeholders.ts'
import { look, type Miss, offScreen, resolve, type Scene, urlOf, type View } from './view.ts'

/** For this long a role and a name are looked for by locator alone. Then the tree, which has frames, is read too. */
const PLAIN_MS = 300

/** Where an action can be sent. One with no target has no locator. */
export interface Reached {
  locator?: Locator
  isDisabled?: boolean
}

/** Runs in the page. */
const factsOf = (elements: Element[]): { isDisabled: boolean; href?: string }[] =>
  elements.map((element) => ({
    isDisabled: element.matches(':disabled, [aria-disabled=true]'),
    href: element.closest<HTMLAnchorElement>('a[href]')?.href,
  }))

/** Runs in the page. A frame with no address of its own has the origin of its maker. */
const originOf = (): string => (location.protocol === 'about:' ? window.origin : location.origin)

const isInFrame = ({ wish }: Scene): boolean =>
  !!wish.target.steps?.some(({ kind }) => kind === 'contentFrame')

/** A secret is typed only into the element that was seen, in the document whose origin was checked. */
const typesSecret = ({ wish }: Scene, { value = '' }: PinnedAction): boolean =>
  secretsIn(fillIn(value, wish.values)).length > 0

function requireOwnLink({ origins, wish }: Scene, { action }: PinnedAction, href: string | undefined): void {
  const base = wish.target.tab.driver!.url()
  if (!action.endsWith('click') || !href || !URL.canParse(href, base)) return
  const url = new URL(href, base).href
  if (/^https?:/.test(url) && !origins.has(url)) throw origins.refusal('The link leads to', url)
}

/** The way to a node of the latest view. Throws if it is not the app's. */
export async function reachNode(
  scene: Scene,
  action: PinnedAction,
  view: View,
  found: { node: PinNode; query: PinQuery },
  tries = 3,
): Promise<Reached | Miss> {
  const line = [found.node, ...ancestorsOf(found.node)]
  if (found.node.role === 'iframe')
    throw new ProofrunError('not_actionable', 'The target is a frame. An action needs an element inside it.')
  const locator = await locatorOf(scene, view, found, typesSecret(scene, action))
  if (!locator) {
    scene.call.signal.throwIfAborted()
    const fresh = await look(scene)
    const again = resolve(found.query, fresh.root, scene.wish.values)
    if ('why' in again) return again
    if (tries === 1)
      return { failureClass: 'not_found', why: 'The element is replaced as fast as it is found.' }
    return reachNode(scene, action, fresh, again, tries - 1)
  }
  if (isInFrame(scene) || line.some(({ role }) => role === 'iframe')) {
    const waiting = { timeout: scene.wish.target.tab.limitFor('action'), signal: scene.call.signal }
    const site = await elementsOf(locator).evaluate!(originOf, undefined, waiting)
    if (!scene.origins.has(site)) throw scene.origins.refusal('The target is in a frame from', site)
  } else requireOwnLink(scene, action, line.find(({ url }) => url)?.url)
  return { locator, isDisabled: found.node.state.disabled === true }
}

async function read(scene: Scene, action: PinnedAction, plainUntil: number): Promise<Reached | Miss> {
  const { wish, origins } = scene
  const { target, heading } = action
  const needsTree = heading !== undefined || isInFrame(scene) || !!wish.target.tab.driver!.widgets
  const plain = target && !needsTree && !typesSecret(scene, action) && plainLocator(scene, target)
  if (plain) {
    const elements = elementsOf(plain)
    const facts = await (elements.readEach?.(factsOf, undefined) ?? elements.evaluateAll(factsOf))
    origins.require()
    const off = offScreen(action, { url: urlOf(wish) }, wish.values)
    if (!off && facts.length === 1) {
      requireOwnLink(scene, action, facts[0]!.href)
      return { locator: plain, isDisabled: facts[0]!.isDisabled }
    }
    if (facts.length < 2 && now() < plainUntil)
      return off ?? { failureClass: 'not_found', why: 'No element had matched yet.' }
  }
  const view = target || heading !== undefined ? await look(scene) : undefined
  origins.require()
  const off = offScreen(action, view ?? { url: urlOf(wish) }, wish.values)
  if (off || !target) return off ?? {}
  const found = resolve(target, view!.root, wish.values)
  return 'node' in found ? reachNode(scene, action, view!, found) : found
}

/** Waits, as a locator does, until the page is on the action's screen and has its one target. */
export async function reach(scene: Scene, action: PinnedAction): Promise<Reached | Miss> {
  const { call, wish } = scene
  const { tab } = wish.target
  const deadline = new Deadline(tab.limitFor('action'))
  const plainUntil = now() + Math.min(PLAIN_MS, deadline.remainingMs / 2)
  const watched = await watch(tab, call, deadline, {
    read: () => read(scene, action, plainUntil),
    done(reading) {
      call.progress = 'why' in reading ? () => reading.why : undefined
      return 'why' in reading ? reading.failureClass === 'ambiguous' : !reading.isDisabled
    },
  })
  const silence = silenceOf(watched)
  if (silence) throw new ProofrunError('timeout', `The page could not be read.\n${silence}`)
  return watched.last!
}

/** Reads the page once no navigation is under way, and if it is still the app's. */
export async function whenArrived<Value>(scene: Scene, reading: () => Promise<Value>): Promise<Value> {
  const { tab } = scene.wish.target
  const deadline = new Deadline(tab.limitFor('navigation'))
  const watched = await watch(tab, scene.call, deadline, { read: reading, done: () => true })
  if (!watched.done) throw new ProofrunError('timeout', `The page could not be read.\n${silenceOf(watched)}`)
  scene.origins.require()
  return watched.last
}
