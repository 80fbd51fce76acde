import { Deadline, type ElementActions, type LocatorSteps, type Pointing } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { App } from './app.ts'
import { FIELDS } from './dialects.ts'
import { allowOnly, unsupported } from './refusals.ts'
import { overlapOf, type Widget } from './screen.ts'
import { swipeAcross } from './swipe.ts'
import { limiterOf, Obstacle, type Use, withWidget } from './wait.ts'

const HIDDEN = new Obstacle('the element is not visible')
const CHANGING = new Obstacle('the screen keeps changing')

export const notA = (what: string): Fault =>
  new Fault('refused', `The element is not ${what}.`, { inputMayBeSent: false })

export function checkedOf({ checked }: Widget): boolean {
  if (checked === undefined) throw notA('a checkbox, a radio button or a switch')
  return checked
}

export function actionsOf(app: App, steps: LocatorSteps): Partial<ElementActions> {
  const { device } = app

  /** `send` gives false if the server found the element gone, and so did nothing. */
  async function act(
    options: Pointing,
    send: (id: string) => Promise<boolean>,
    isNeeded: (widget: Widget) => boolean = () => true,
  ): Promise<void> {
    allowOnly(options, ['force', 'trial', 'noWaitAfter'])
    const inTime = limiterOf(options)
    const use: Use<undefined> = async (widget, screen) => {
      if (!isNeeded(widget)) return undefined
      if (!options.force && !widget.visible) return HIDDEN
      if (!options.force && !widget.enabled) return new Obstacle('the element is not enabled')
      const id = await inTime(app.idOf(screen, widget))
      if (id === undefined || options.signal?.aborted) return CHANGING
      return options.trial || (await send(id)) ? undefined : CHANGING
    }
    await withWidget(app, steps, options, use, inTime)
  }

  const tap = (options: Pointing = {}): Promise<void> => act(options, (id) => device.tap(id))

  const fill = (text: unknown, options: Pointing = {}): Promise<void> =>
    act(
      options,
      (id) => device.fill(id, text as string),
      ({ role }) => {
        if (typeof text !== 'string')
          throw new Fault('other', `The value must be a string, not ${typeof text}.`, {
            inputMayBeSent: false,
          })
        if (!FIELDS.has(role)) throw notA('a text field')
        return true
      },
    )

  async function setChecked(wanted: boolean, options: Pointing = {}): Promise<void> {
    const deadline = new Deadline(options.timeout ?? 0)
    await act(
      options,
      (id) => device.tap(id),
      (widget) => checkedOf(widget) !== wanted,
    )
    if (options.trial) return
    const waiting = { signal: options.signal, timeout: deadline.timeout }
    await withWidget(app, steps, waiting, ({ checked }) => checked === wanted || CHANGING).catch(
      (error: unknown) => {
        if (!(error instanceof Fault)) throw error
        // The tap has been sent, whatever became of the readings after it.
        throw error.kind === 'timeout'
          ? new Fault('refused', 'Tapping the element did not change its state.')
          : new Fault(error.kind, error.message)
      },
    )
  }

  return {
    tap,
    click: tap,
    fill,
    clear: (options) => fill('', options),
    setChecked,
    check: (options) => setChecked(true, options),
    uncheck: (options) => setChecked(false, options),
    swipe: (direction, options = {}) =>
      withWidget(
        app,
        steps,
        options,
        async ({ box, visible }, screen) => {
          if (!box) throw unsupported('a swipe on an element that has no size in the page source')
          const shown = visible && overlapOf(box, screen.box ?? box)
          return shown ? device.perform(swipeAcross(shown, direction, options)) : HIDDEN
        },
        limiterOf(options),
      ),
  }
}
