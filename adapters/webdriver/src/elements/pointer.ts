import { type ButtonOptions, type Mouse, now, type Point, sleep, type Touchscreen } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import { Fault } from '../fault.ts'
import type { InputSource, Surface } from '../surface.ts'
import { pause } from './keyboard.ts'

type Actions = InputSource['actions']

const BUTTONS = { left: 0, middle: 1, right: 2 }
/** Browsers count clicks themselves: one that follows within this time and distance makes a double click. */
const DOUBLE_CLICK = { ms: 650, pixels: 4 }

const moveTo = (x: number, y: number): Actions[number] => ({
  type: 'pointerMove',
  duration: 0,
  x: Math.floor(x),
  y: Math.floor(y),
})

export interface Pointer extends Mouse {
  clickAt(point: Point, options: ButtonOptions & { steps?: number }): Promise<void>
  /** Waits until a click at this point would count as a first one. */
  restBefore(point: Point): Promise<void>
}

export function mouseOf(surface: Surface): Pointer {
  let at: Point = { x: 0, y: 0 }
  let released: (Point & { time: number }) | undefined

  async function perform(actions: Actions): Promise<void> {
    await surface.perform([{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }])
    if (actions.at(-1)?.type === 'pointerUp') released = { ...at, time: now() }
  }

  function travel({ x, y }: Point, steps = 1): Actions {
    const from = at
    at = { x, y }
    return Array.from({ length: steps }, (_item, index) => {
      const part = (index + 1) / steps
      return moveTo(from.x + (x - from.x) * part, from.y + (y - from.y) * part)
    })
  }

  function buttonAction(type: string, { button = 'left', clickCount = 1 }: ButtonOptions = {}): Actions {
    if (clickCount !== 1)
      throw new ProofrunError(
        'unsupported',
        'WebDriver cannot set the clickCount of mouse.down() or mouse.up().',
      )
    return [{ type, button: BUTTONS[button] }]
  }

  async function restBefore({ x, y }: Point): Promise<void> {
    if (!released || Math.max(Math.abs(x - released.x), Math.abs(y - released.y)) > DOUBLE_CLICK.pixels)
      return
    const restMs = released.time + DOUBLE_CLICK.ms - now()
    if (restMs > 0) await sleep(restMs)
  }

  const clickAt: Pointer['clickAt'] = (point, { button, clickCount = 1, delay, steps }) => {
    const click = [
      ...buttonAction('pointerDown', { button }),
      ...pause(delay),
      ...buttonAction('pointerUp', { button }),
    ]
    const clicks = Array.from({ length: clickCount }, (_item, index) =>
      index > 0 ? [...pause(delay), ...click] : click,
    )
    return perform([...travel(point, steps), ...clicks.flat()])
  }
  const click: Mouse['click'] = (x, y, options = {}) =>
    restBefore({ x, y }).then(() => clickAt({ x, y }, options))

  return {
    clickAt,
    restBefore,
    click,
    dblclick: (x, y, options) => click(x, y, { ...options, clickCount: 2 }),
    down: async (options) => perform(buttonAction('pointerDown', options)),
    up: async (options) => perform(buttonAction('pointerUp', options)),
    move: (x, y, { steps } = {}) => perform(travel({ x, y }, steps)),
    wheel(deltaX, deltaY) {
      const scroll = {
        ...moveTo(at.x, at.y),
        type: 'scroll',
        deltaX: Math.round(deltaX),
        deltaY: Math.round(deltaY),
      }
      return surface.perform([{ type: 'wheel', id: 'wheel', actions: [scroll] }])
    },
  }
}

export function demandTouch(hasTouch: boolean): void {
  if (!hasTouch)
    throw new Fault('other', 'The page has no touch screen. Set the option hasTouch.', {
      inputMayBeSent: false,
    })
}

export function touchscreenOf(surface: Surface, hasTouch: boolean): Touchscreen {
  return {
    async tap(x, y) {
      demandTouch(hasTouch)
      const actions = [moveTo(x, y), { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }]
      await surface.perform([
        { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions },
      ])
    },
  }
}
