// Actions of the mouse and the finger.
import {
  type Clicking,
  type DriverElements,
  LATE,
  type LocatorSteps,
  type Point,
  type Pointing,
  type Touchscreen,
  within,
} from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { Aiming } from '../in-page/aim.ts'
import type { Held } from '../in-page/find.ts'
import type { Frame } from '../surface.ts'
import { ask, isPassing, Obstacle, undo } from './engine.ts'
import { filesOf } from './files.ts'
import type { Handlers } from './handlers.ts'
import type { Keys } from './keyboard.ts'
import { operate, type Operation } from './operation.ts'
import { type Place, placeOf, type Scope } from './places.ts'
import { demandTouch, type Pointer } from './pointer.ts'

/** A page that is leaving may not answer, and it is not waited for under `noWaitAfter`. */
const VERDICT_MS = 1000

export interface Devices extends Scope {
  keyboard: Keys
  mouse: Pointer
  touchscreen: Touchscreen
  handlers: Handlers
  hasTouch: boolean
}

/** An element, and the point on it, as its own document knows them. */
interface Aimed {
  frame: Frame
  held: Held
  point: Point
}

interface Stroke extends Pick<Aiming, 'needs' | 'guard'> {
  act(point: Point, own: Aimed): Promise<void>
}

const PRESS: Omit<Stroke, 'act'> = { needs: ['visible', 'enabled'], guard: 'press' }

/** `point` is in the top document's viewport. */
export async function aimAt(place: Place, aiming: Aiming): Promise<{ own: Aimed; point: Point }> {
  const own = { frame: place.frame, ...(await ask(place.frame, 'aim', place.query, aiming)) }
  let { point } = own
  for (const { frame, held } of place.owners) point = await ask(frame, 'aimThrough', held, point, aiming)
  return { own, point }
}

async function endGuards({ frame, owners }: Place): Promise<string | undefined> {
  let miss = await undo(frame, 'endGuard')
  for (const owner of owners) {
    const outer = await undo(owner.frame, 'endGuard')
    // Input that reached the element may also reach what is behind a frame that it closed.
    if (miss === '' && outer) miss = outer
  }
  return miss
}

/** Waits until the element takes the stroke, and gives it. It is given again only if the page never saw it. */
export function strike(
  devices: Devices,
  operation: Operation,
  steps: LocatorSteps,
  options: Pointing,
  stroke: Stroke,
) {
  const { force, position, scroll, trial, modifiers, noWaitAfter } = options
  const guard = trial || force ? undefined : stroke.guard
  return operation.until(async (tries) => {
    if (!force) await devices.handlers.clear()
    const place = await placeOf(devices, steps)
    let held: Held
    try {
      const aimed = await aimAt(place, { needs: stroke.needs, force, position, scroll, tries, guard })
      held = aimed.own.held
      if (trial) return { place, held }
      if (stroke.guard === 'press') await devices.mouse.restBefore(aimed.point)
      operation.willSend()
      await devices.keyboard.holding(modifiers, () => stroke.act(aimed.point, aimed.own))
      if (stroke.guard === 'press' && !noWaitAfter) await devices.surface.afterInput()
    } catch (error) {
      if (guard && (place.owners.length > 0 || !(error instanceof Obstacle)))
        await within(VERDICT_MS, endGuards(place))
      throw error
    }
    const miss = guard && (await (noWaitAfter ? within(VERDICT_MS, endGuards(place)) : endGuards(place)))
    if (!miss || miss === LATE) return { place, held }
    operation.wasNotSent()
    throw new Obstacle(miss)
  })
}

export function pointingOf(devices: Devices, steps: LocatorSteps) {
  const { mouse, touchscreen } = devices
  const once = (options: Pointing, stroke: Stroke): Promise<void> =>
    operate(options, async (operation) => {
      await strike(devices, operation, steps, options, stroke)
    })
  const clicking = (options: Clicking): Stroke => ({
    ...PRESS,
    act: (point) => mouse.clickAt(point, options),
  })

  const setChecked = (checked: boolean, options: Pointing = {}): Promise<void> =>
    operate(options, async (operation) => {
      const read = (name: 'isChecked' | 'isRadio'): Promise<unknown> =>
        placeOf(devices, steps).then(({ frame, query }) => ask(frame, 'read', query, name))
      if ((await operation.until(() => read('isChecked'))) === checked) return
      if (!checked && (await operation.until(() => read('isRadio'))))
        throw new Fault('refused', 'Cannot uncheck radio button. Check another one of its group.')
      const { place, held } = await strike(devices, operation, steps, options, clicking({}))
      if (options.trial) return
      // The click may have replaced the element, or taken it away.
      const reached = await ask(place.frame, 'read', held, 'isChecked')
        .catch((error: unknown) => (isPassing(error) ? read('isChecked') : Promise.reject(error)))
        .catch((error: unknown) => (isPassing(error) ? checked : Promise.reject(error)))
      if (reached !== checked) throw new Fault('refused', 'Clicking the checkbox did not change its state')
    })

  return {
    click: (options = {}) => once(options, clicking(options)),
    dblclick: (options = {}) => once(options, clicking({ ...options, clickCount: 2 })),
    hover: (options = {}) =>
      once(options, { needs: ['visible'], guard: 'move', act: ({ x, y }) => mouse.move(x, y) }),
    async tap(options = {}) {
      demandTouch(devices.hasTouch)
      await once(options, { ...PRESS, act: ({ x, y }) => touchscreen.tap(x, y) })
    },
    setChecked,
    check: (options) => setChecked(true, options),
    uncheck: (options) => setChecked(false, options),
    drop: ({ files = [], data = {} }, options = {}) =>
      operate(options, async (operation) => {
        const sent = await filesOf(files)
        const { force, position, scroll, trial } = options
        await operation.until(async (tries) => {
          await devices.handlers.clear()
          const { frame, query } = await placeOf(devices, steps)
          const { held, point } = await ask(frame, 'aim', query, {
            needs: ['visible'],
            force,
            position,
            scroll,
            tries,
          })
          if (!trial) await operation.send(() => ask(frame, 'drop', held, point, sent, data))
        })
      }),
  } satisfies Partial<DriverElements>
}
