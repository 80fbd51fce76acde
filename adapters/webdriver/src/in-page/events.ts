import type { Point } from '@proofrun/core'
import { elementAt } from './aim.ts'
import { type SentFile, transferOf } from './edit.ts'
import { type Held, one } from './find.ts'
import { stop } from './replies.ts'

const CLASSES: [RegExp, string][] = [
  [/^(?:mouse|(?:aux|dbl)?click$|contextmenu$)/, 'MouseEvent'],
  [/^key|^textInput$/, 'KeyboardEvent'],
  [/^touch/, 'TouchEvent'],
  [/^pointer|pointercapture$/, 'PointerEvent'],
  [/^(?:focus(?:in|out)?|blur)$/, 'FocusEvent'],
  [/^drag|^drop$/, 'DragEvent'],
  [/^wheel$/, 'WheelEvent'],
  [/^deviceorientation/, 'DeviceOrientationEvent'],
  [/^devicemotion$/, 'DeviceMotionEvent'],
]

/** False if the page cancelled it. */
export function dispatch(element: Element, type: string, init?: object): boolean {
  const name = CLASSES.find(([types]) => types.test(type))?.[1] ?? 'Event'
  const Class = (Reflect.get(window, name) as typeof Event | undefined) ?? Event
  return element.dispatchEvent(new Class(type, { bubbles: true, cancelable: true, composed: true, ...init }))
}

/** What comes from outside the browser, which no WebDriver input can bring. */
export function drop(held: Held, { x, y }: Point, files: SentFile[], data: Record<string, string>): void {
  const element = one(held)
  const init = { dataTransfer: transferOf(files), clientX: x, clientY: y }
  for (const [type, text] of Object.entries(data)) init.dataTransfer.setData(type, text)
  dispatch(element, 'dragenter', init)
  const isRefused = dispatch(element, 'dragover', init)
  dispatch(element, isRefused ? 'dragleave' : 'drop', init)
  if (isRefused)
    throw stop(
      'refused',
      'The element did not accept the drop: its dragover handler did not call preventDefault()',
    )
}

let dragged: { source: Element; dataTransfer: DataTransfer } | undefined

/**
 * Only in Chromium does WebDriver's mouse carry an HTML drag to its drop. Elsewhere this starts one with events, and
 * says whether it did. If not, the element is no such source, and the mouse is what moves it.
 */
export function startDrag(held: Held, { x, y }: Point): boolean {
  if (navigator.vendor.startsWith('Google')) return false
  let source: Element | null = one(held)
  while (source && !(source as HTMLElement).draggable) source = source.parentElement
  if (!source) return false
  dragged = { source, dataTransfer: new DataTransfer() }
  return dispatch(source, 'dragstart', { dataTransfer: dragged.dataTransfer, clientX: x, clientY: y })
}

/** False if the drag began in another document. */
export function endDrag({ x, y }: Point): boolean {
  if (!dragged) return false
  const { source, dataTransfer } = dragged
  dragged = undefined
  const init = { dataTransfer, clientX: x, clientY: y }
  const target = elementAt({ x, y })
  dispatch(source, 'drag', init)
  dispatch(target, 'dragenter', init)
  dispatch(target, dispatch(target, 'dragover', init) ? 'dragleave' : 'drop', init)
  dispatch(source, 'dragend', init)
  return true
}
