import type { Point } from '@proofrun/core'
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
