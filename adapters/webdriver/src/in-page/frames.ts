import { focused } from './edit.ts'
import { atMostOne, type Held, hold, preview, type Query, rootsIn } from './find.ts'

const FRAMES = 'iframe, frame'

const within = <Found extends Element>(root: Document, css: string): Found[] =>
  rootsIn(root).flatMap((each) => [...each.querySelectorAll<Found>(css)])

/** A frame that has yet to load, such as a lazy one, holds nothing and may never answer. */
export function isBlank(frame: Element): boolean {
  const inner = (frame as HTMLIFrameElement).contentDocument
  return inner?.URL === 'about:blank' && !inner.body?.hasChildNodes()
}

export function frameAt(query: Query): Held | undefined {
  const owner = atMostOne(query)
  if (owner && !owner.matches(FRAMES)) throw new Error(`${preview(owner)} is not an <iframe>.`)
  return owner && !isBlank(owner) ? hold(owner) : undefined
}

export function focusedFrame(): Held | undefined {
  const active = focused()
  return active?.matches(FRAMES) ? hold(active) : undefined
}

export const frames = (): Held[] =>
  within(document, FRAMES)
    .filter((frame) => !isBlank(frame))
    .map(hold)

export const passwords = (): string[] =>
  within<HTMLInputElement>(document, 'input[type=password i]').map(({ value }) => value)
