import { type Keyboard, sleep } from '@proofrun/core'
import type { Frame, InputSource, Surface } from '../surface.ts'
import { ask, HELD } from './engine.ts'
import { hasKey, keysOf, valueOfKey } from './keys.ts'

type Actions = InputSource['actions']

export const pause = (delay = 0): Actions =>
  delay > 0 ? [{ type: 'pause', duration: Math.round(delay) }] : []

async function withFocus(frame: Frame): Promise<Frame> {
  const held = await ask(frame, 'focusedFrame')
  const inner = held && (await frame.inner(HELD, held))
  return inner ? withFocus(inner) : frame
}

export interface Keys extends Keyboard {
  /** `goOn` throws once typing must stop. */
  typeWhile(goOn: () => void, text: string, delay?: number): Promise<void>
  /** Holds down those of the keys that are not down already. */
  holding(keys: readonly string[] | undefined, work: () => Promise<void>): Promise<void>
}

export function keyboardOf(surface: Surface): Keys {
  const down = new Set<string>()
  const perform = (actions: Actions): Promise<void> =>
    surface.perform([{ type: 'key', id: 'keyboard', actions }])
  const presses = (values: string[]): Actions =>
    values.map((value) => (down.add(value), { type: 'keyDown', value }))
  const releases = (values: string[]): Actions =>
    values.toReversed().map((value) => (down.delete(value), { type: 'keyUp', value }))
  const stroke = (values: string[], delay?: number): Actions => [
    ...presses(values),
    ...pause(delay),
    ...releases(values),
  ]
  const insertText = async (text: string): Promise<void> => {
    if (text) await ask(await withFocus(surface.main), 'insertText', text)
  }

  async function typeWhile(goOn: () => void, text: string, delay = 0): Promise<void> {
    // Keys go in batches, which are short enough to stop between.
    for (const [part] of text.matchAll(delay > 0 ? /./gsu : /[ -~\n\r]{1,20}|./gsu)) {
      goOn()
      if (hasKey(part[0]!)) await perform(part.split('').flatMap((key) => stroke([valueOfKey(key)], delay)))
      else await sleep(delay).then(() => insertText(part))
    }
  }

  return {
    down: async (key) => perform(presses([valueOfKey(key)])),
    up: async (key) => perform(releases([valueOfKey(key)])),
    press: async (key, { delay } = {}) => perform(stroke(keysOf(key), delay)),
    type: (text, { delay } = {}) => typeWhile(() => {}, text as string, delay),
    insertText: (text) => insertText(text as string),
    typeWhile,
    async holding(keys = [], work) {
      const values = keys.map(valueOfKey).filter((value) => !down.has(value))
      if (values.length === 0) return work()
      await perform(presses(values))
      try {
        await work()
      } finally {
        await perform(releases(values))
      }
    },
  }
}
