import {
  getAriaChecked,
  getAriaCheckedRoles,
  getAriaDisabled,
  getAriaRole,
  isElementVisible,
} from 'ivya/utils'
import { stop } from './replies.ts'

export type Need = 'visible' | 'enabled' | 'editable'

const FIELDS = 'input, textarea, select'
const MAY_BE_READ_ONLY =
  /^(?:checkbox|combobox|grid|gridcell|listbox|radiogroup|slider|spinbutton|textbox|columnheader|rowheader|searchbox|switch|treegrid)$/

export const isField = (element: Element): element is HTMLInputElement => element.matches(FIELDS)

/** The control that an element stands for: the button around it, or the field of its label. */
export function controlOf(element: Element): Element {
  if (isField(element) || (element as HTMLElement).isContentEditable) return element
  const control = element.closest('button, [role=button], [role=checkbox], [role=radio]')
  if (control) return control
  return element.matches('a, [role=link]') ? element : (element.closest('label')?.control ?? element)
}

export const isDisabled = (element: Element): boolean =>
  getAriaDisabled(element) || element.matches('optgroup[disabled] > option')

export const isEnabled = (element: Element): boolean => !isDisabled(controlOf(element))

export function isEditable(element: Element): boolean {
  const control = controlOf(element)
  if (isField(control)) return !isDisabled(control) && !control.hasAttribute('readonly')
  if (MAY_BE_READ_ONLY.test(getAriaRole(control) ?? ''))
    return !isDisabled(control) && control.getAttribute('aria-readonly') !== 'true'
  if ((control as HTMLElement).isContentEditable) return !isDisabled(control)
  throw stop(
    'refused',
    'Element is not an <input>, <textarea>, <select> or [contenteditable], and has no role that can be edited',
  )
}

export function isChecked(element: Element): boolean {
  const control = controlOf(element)
  if (control.matches('input[type=checkbox i], input[type=radio i]'))
    return (control as HTMLInputElement).checked
  if (getAriaCheckedRoles().includes(getAriaRole(control) ?? '')) return getAriaChecked(control) === true
  throw stop('refused', 'Not a checkbox or radio button')
}

const NEEDS: Record<Need, [(element: Element) => boolean, string]> = {
  visible: [isElementVisible, 'the element is not visible'],
  enabled: [isEnabled, 'the element is disabled'],
  editable: [isEditable, 'the element is read-only'],
}

export function demand(element: Element, needs: Need[]): void {
  for (const [isMet, obstacle] of needs.map((need) => NEEDS[need]))
    if (!isMet(element)) throw stop('obstacle', obstacle)
}

/** No call waits for longer, so that its command can notice a deadline or a navigation. */
const TURN_MS = 250
/** Frames that were held up can come in a burst, with no time for anything to move. */
const FRAME_GAP_MS = 10

/** The page's own, unless `page.clock` has replaced them and kept the real ones here. */
const real = (): typeof window =>
  (Reflect.get(window, Symbol.for('proofrun.timers')) as typeof window | undefined) ?? window

const nextFrame = (): Promise<number> =>
  new Promise((resolve) => {
    if (document.hidden) real().setTimeout(() => resolve(real().performance.now()), 2 * FRAME_GAP_MS)
    else real().requestAnimationFrame(resolve)
  })

async function staysPut(element: Element): Promise<boolean> {
  const place = (): string => JSON.stringify(element.getBoundingClientRect())
  const before = place()
  let since = await nextFrame()
  // An animation that has yet to start moves nothing in its first frames.
  for (let spare = 5; spare > 0 && document.getAnimations().some(({ pending }) => pending); spare--)
    since = await nextFrame()
  while (place() === before) if ((await nextFrame()) - since >= FRAME_GAP_MS) break
  return place() === before
}

const watches = new WeakMap<Element, Promise<boolean>>()

/** Compares places over real frames. If those come late, the next call goes on with the same comparison. */
export async function demandStill(element: Element): Promise<void> {
  const watch = watches.get(element) ?? staysPut(element)
  watches.set(element, watch)
  const isStill = await Promise.race([
    watch,
    new Promise<void>((resolve) => real().setTimeout(resolve, TURN_MS)),
  ])
  if (isStill !== undefined) watches.delete(element)
  if (!element.isConnected) throw stop('obstacle', 'the element was removed from the page')
  if (!isStill) throw stop('obstacle', 'the element keeps moving')
}
