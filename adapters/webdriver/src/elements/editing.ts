// Actions that need no pointer.
import type { DriverElements, Forcing, LocatorSteps, Waiting } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { Held } from '../in-page/find.ts'
import type { Need } from '../in-page/states.ts'
import type { Frame } from '../surface.ts'
import { ask, HELD } from './engine.ts'
import { filesOf, listOf, pathsOf } from './files.ts'
import { keysOf } from './keys.ts'
import { operate, type Operation, retrying } from './operation.ts'
import { type Place, placeOf } from './places.ts'
import type { Devices } from './pointing.ts'

const unlessForced = ({ force }: Forcing = {}, ...needs: Need[]): Need[] => (force ? [] : needs)
const present = ({ frame, query }: Place): Promise<Held> => ask(frame, 'ready', query, [])

export function editingOf(devices: Devices, steps: LocatorSteps) {
  const { keyboard, surface, handlers } = devices

  /** Waiting and acting are separate calls, so that a failure can say whether anything was done. */
  function act<Value>(
    options: Waiting | undefined,
    ready: (place: Place) => Promise<Held>,
    input: (frame: Frame, held: Held, operation: Operation) => Promise<Value>,
  ): Promise<Value> {
    return operate(options, (operation) =>
      operation.until(async () => {
        await handlers.clear()
        const place = await placeOf(devices, steps)
        const held = await ready(place)
        return operation.send(() => input(place.frame, held, operation))
      }),
    )
  }

  async function fill(value: unknown, options?: Forcing): Promise<void> {
    if (typeof value !== 'string')
      throw new Fault('other', `The value must be a string, not ${typeof value}.`, { inputMayBeSent: false })
    const needs = unlessForced(options, 'visible', 'enabled', 'editable')
    await act(
      options,
      ({ frame, query }) => ask(frame, 'readyToFill', query, value, needs),
      (frame, held) => ask(frame, 'fill', held, value),
    )
  }

  return {
    fill,
    clear: (options) => fill('', options),
    async press(key, options = {}) {
      keysOf(key)
      await act(options, present, async (frame, held, operation) => {
        await ask(frame, 'focus', held, true)
        operation.willSend()
        await keyboard.press(key, options)
        if (!options.noWaitAfter) await surface.afterInput()
      })
    },
    pressSequentially: (text, options = {}) =>
      act(options, present, async (frame, held, operation) => {
        await ask(frame, 'focus', held, true)
        await keyboard.typeWhile(() => operation.willSend(), text as string, options.delay)
      }),
    selectOption(values, options) {
      const choices = [values ?? []].flat()
      const needs = unlessForced(options, 'visible', 'enabled')
      return act(
        options,
        ({ frame, query }) => ask(frame, 'readyToSelect', query, choices, needs),
        (frame, held) => ask(frame, 'selectOptions', held, choices),
      )
    },
    selectText: (options) =>
      act(
        options,
        ({ frame, query }) => ask(frame, 'ready', query, unlessForced(options, 'visible')),
        (frame, held) => ask(frame, 'selectText', held),
      ),
    async setInputFiles(files, options) {
      const { paths, sent } = await operate(options, async () => {
        const found = await pathsOf(files)
        return { paths: found, sent: found ? [] : await filesOf(files) }
      })
      await act(
        options,
        ({ frame, query }) => ask(frame, 'readyForFiles', query, listOf(files).length),
        (frame, held) => (paths ? frame.setFiles(HELD, held, paths) : ask(frame, 'setFiles', held, sent)),
      )
    },
    focus: (options) => act(options, present, (frame, held) => ask(frame, 'focus', held, false)),
    blur: (options) => act(options, present, (frame, held) => ask(frame, 'blur', held)),
    dispatchEvent: (type, init, options) =>
      act(options, present, async (frame, held) => {
        await ask(frame, 'dispatchEvent', held, type, init ?? {})
      }),
    scrollIntoViewIfNeeded: (options) =>
      retrying(options, async () => {
        await handlers.clear()
        const { frame, query } = await placeOf(devices, steps)
        await ask(frame, 'reveal', query, [])
      }),
  } satisfies Partial<DriverElements>
}
