import type { Point } from '@proofrun/core'
import { type Held, hold, one, preview, type Query } from './find.ts'
import { stop } from './replies.ts'
import { demand, demandStill, type Need } from './states.ts'

export interface Aiming {
  needs: Need[]
  force?: boolean
  position?: Point
  scroll?: 'auto' | 'none'
  /** How many tries came before. Each scrolls another way, to get out from under a sticky bar. */
  tries: number
  /** Set when input follows at once. */
  guard?: keyof typeof EVENTS
}

const EVENTS = {
  press:
    'pointerdown mousedown touchstart pointerup mouseup touchend click auxclick dblclick contextmenu'.split(
      ' ',
    ),
  move: ['mousemove'],
}
const ALIGNMENTS = ['center', 'end', 'center', 'start'] as const
const OUTSIDE = 'the element is outside the viewport and cannot be scrolled to'

const inViewport = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < innerWidth && y < innerHeight

/** Where the inside of an element's border begins. */
function cornerOf(element: Element): Point {
  const { x, y } = element.getBoundingClientRect()
  return { x: x + element.clientLeft, y: y + element.clientTop }
}

function boxesOf(element: Element): DOMRect[] {
  if (getComputedStyle(element).display !== 'contents') return [...element.getClientRects()]
  const range = document.createRange()
  range.selectNodeContents(element)
  return [...range.getClientRects()]
}

/** WebDriver takes whole pixels. The middle is that of the first part that shows, as a link may wrap. */
function pointOn(element: Element, position?: Point): Point | undefined {
  const corner = cornerOf(element)
  const points = position
    ? [{ x: Math.round(corner.x + position.x), y: Math.round(corner.y + position.y) }]
    : boxesOf(element).flatMap((box) => {
        const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)]
        const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)]
        const middle = { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2) }
        return right > left && bottom > top ? [middle] : []
      })
  return points.find(inViewport)
}

const receiverOf = (element: Element): Element =>
  element.matches('input, textarea, select, iframe, frame') || (element as HTMLElement).isContentEditable
    ? element
    : (element.closest('button, [role=button], a, [role=link]') ?? element)

export function elementAt({ x, y }: Point): Element {
  let hit = document.elementFromPoint(x, y) ?? document.documentElement
  for (;;) {
    const inner = hit.shadowRoot?.elementFromPoint(x, y)
    if (!inner || inner === hit) return hit
    hit = inner
  }
}

/** What would take a press at this point in the element's place. */
function coverOf(element: Element, { x, y }: Point): Element | undefined {
  const hit = elementAt({ x, y })
  const receiver = receiverOf(element)
  for (let node: Node | null = hit; node;) {
    if (node === receiver) return undefined
    node = (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host ?? null
  }
  // Text that is slotted counts as its host's, though it shows inside the element.
  const root = receiver.getRootNode()
  const isSlotted =
    root instanceof ShadowRoot && root.host === hit && root.elementsFromPoint(x, y).includes(receiver)
  return isSlotted && receiver.querySelector('slot') ? undefined : hit
}

const coveredBy = (cover: Element): string => `it is covered by ${preview(cover)}`

let guard: { miss?: string; end: AbortController } | undefined

/** Says what the last input hit instead of its element, if it missed. Then the page has not seen it. Empty if none came. */
export function endGuard(): string | undefined {
  const ended = guard
  guard = undefined
  if (!ended || ended.end.signal.aborted) return undefined
  ended.end.abort()
  return ended.miss ?? ''
}

/** The page may shift between the check and the input, so the first event is checked again. */
function startGuard(element: Element, events: string[], isPassage: boolean): void {
  endGuard()
  const own: NonNullable<typeof guard> = (guard = { end: new AbortController() })
  const receiver = receiverOf(element)
  const check = (event: Event): void => {
    if (!event.isTrusted) return
    const path = event.composedPath()
    if (!own.miss && !isPassage && path.includes(receiver)) return own.end.abort()
    if (path[0] === element) own.miss ??= 'the browser did not pass the input into its frame'
    own.miss ??= coveredBy(path[0] instanceof Element ? path[0] : document.documentElement)
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  for (const type of events)
    addEventListener(type, check, { capture: true, passive: false, signal: own.end.signal })
}

function accept(
  element: Element,
  point: Point | undefined,
  { force, guard: kind }: Aiming,
  isPassage = false,
): Point {
  if (!point)
    throw stop(force ? 'refused' : 'obstacle', force ? 'Element is outside of the viewport' : OUTSIDE)
  if (force) return point
  const cover = coverOf(element, point)
  if (cover) throw stop('obstacle', coveredBy(cover))
  if (kind) startGuard(element, EVENTS[kind], isPassage)
  return point
}

function scrollTo(element: Element, { position, tries }: Aiming): void {
  const point = pointOn(element, position)
  const { top, bottom } = element.getBoundingClientRect()
  if (point && !coverOf(element, point) && (position || tries > 0 || (top >= 0 && bottom <= innerHeight)))
    return
  const side = ALIGNMENTS[tries % ALIGNMENTS.length]
  const boxed =
    element.getClientRects().length > 0 ? element : (element.firstElementChild ?? element.parentElement)
  if (point && tries === 0)
    boxed?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  else boxed?.scrollIntoView({ block: side, inline: side, behavior: 'instant' })
  if (!position || pointOn(element, position)) return
  const { x, y } = cornerOf(element)
  scrollBy({
    left: x + position.x - innerWidth / 2,
    top: y + position.y - innerHeight / 2,
    behavior: 'instant',
  })
}

/** The point at which the element takes input now, in this document's viewport. */
export async function aim(target: Query | Held, aiming: Aiming): Promise<{ held: Held; point: Point }> {
  const element = one(target)
  if (!aiming.force) demand(element, aiming.needs)
  else if (boxesOf(element).length === 0) throw stop('refused', 'Element is not visible')
  if (aiming.scroll !== 'none') scrollTo(element, aiming)
  if (!aiming.force) {
    await demandStill(element)
    demand(element, aiming.needs)
  }
  return { held: hold(element), point: accept(element, pointOn(element, aiming.position), aiming) }
}

/** Where a frame's viewport begins in this one, and how much it is scaled. */
export function placeOfFrame(frame: Held): Point & { scale: number } {
  const owner = one(frame) as HTMLElement
  const { x, y, width } = owner.getBoundingClientRect()
  const { paddingLeft, paddingTop } = getComputedStyle(owner)
  const scale = Math.abs(width - owner.offsetWidth) < 1 ? 1 : width / owner.offsetWidth
  return {
    x: x + scale * (owner.clientLeft + Number.parseFloat(paddingLeft)),
    y: y + scale * (owner.clientTop + Number.parseFloat(paddingTop)),
    scale,
  }
}

/** Carries a point out of a frame. A press that this document gets has missed the frame. */
export async function aimThrough(frame: Held, inner: Point, aiming: Aiming): Promise<Point> {
  const owner = one(frame)
  const position = (): Point => {
    const [{ x, y, scale }, corner] = [placeOfFrame(frame), cornerOf(owner)]
    return { x: x + scale * inner.x - corner.x, y: y + scale * inner.y - corner.y }
  }
  if (aiming.scroll !== 'none') scrollTo(owner, { ...aiming, position: position() })
  if (!aiming.force) await demandStill(owner)
  return accept(
    owner,
    pointOn(owner, position()),
    {
      ...aiming,
      guard: aiming.guard === 'press' ? 'press' : undefined,
    },
    true,
  )
}

export async function reveal(query: Query, needs: Need[]): Promise<Held> {
  const element = one(query)
  demand(element, needs)
  if (boxesOf(element).length === 0) throw stop('obstacle', 'the element is not visible')
  await demandStill(element)
  const { top, left, bottom, right } = element.getBoundingClientRect()
  const isAway = bottom <= 0 || right <= 0 || top >= innerHeight || left >= innerWidth
  element.scrollIntoView({ block: isAway ? 'center' : 'nearest', inline: 'nearest', behavior: 'instant' })
  return hold(element)
}
