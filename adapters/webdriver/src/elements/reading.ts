import { type Box, bySelector, type DriverElements, type LocatorSteps, type Waiting } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { Reads } from '../in-page/reads.ts'
import type { Reply } from '../in-page/replies.ts'
import { PACK, sourceOf, UNPACK } from '../page/evaluate.ts'
import { pack, unpack } from '../page/values.ts'
import type { Frame } from '../surface.ts'
import { ask, callWithEngine, encode, ENGINE, isPassing, valueOf } from './engine.ts'
import { retrying } from './operation.ts'
import { findPlace, onPage, type Place, placeOf, type Scope } from './places.ts'

/** How often a reading starts again because its document was replaced. */
const TRIES = 5

/** The user's function is part of the call's source, because a page may forbid `eval`. */
async function evaluateOn(frame: Frame, finder: 'all' | 'one', target: unknown, fn: unknown, arg: unknown) {
  const call =
    typeof fn === 'function' ? `${sourceOf(fn)}(given[1].value, ${UNPACK}(given[0][1]))` : `${sourceOf(fn)}()`
  const source = `async (...given) => {
    if (!${ENGINE}) return null
    given[1] = await ${ENGINE}.replyOf(() => ${ENGINE}.${finder}(JSON.parse(given[0][0])))
    return given[1].objection ? given[1] : { value: ${PACK}(await ${call}) }
  }`
  return unpack(
    valueOf(await callWithEngine<Reply<unknown>>(frame, source, [encode(target), pack(arg)])),
  ) as never
}

export function readingOf(scope: Scope, steps: LocatorSteps) {
  /** Reads the matches as they are. A missing frame has none. */
  async function atOnce<Value>(none: Value, read: (place: Place) => Promise<Value>): Promise<Value> {
    for (let tries = 1; ; tries++) {
      try {
        const place = await findPlace(scope, steps)
        return place ? await read(place) : none
      } catch (error) {
        if (!isPassing(error) || tries === TRIES) throw error
      }
    }
  }

  const waiting = <Value>(
    options: Waiting | undefined,
    read: (place: Place) => Promise<Value>,
  ): Promise<Value> => retrying(options, () => placeOf(scope, steps).then(read))
  const reader =
    <Name extends keyof Reads>(name: Name, arg = '') =>
    (options?: Waiting) =>
      waiting(options, ({ frame, query }) => ask(frame, 'read', query, name, arg)) as Promise<
        ReturnType<Reads[Name]>
      >
  const isVisible = (): Promise<boolean> =>
    atOnce(false, ({ frame, query }) => ask(frame, 'isVisible', query))

  return {
    count: () => atOnce(0, ({ frame, query }) => ask(frame, 'count', query)),
    isVisible,
    isHidden: async () => !(await isVisible()),
    allTextContents: () => atOnce([], ({ frame, query }) => ask(frame, 'texts', query, 'textContent')),
    allInnerTexts: () => atOnce([], ({ frame, query }) => ask(frame, 'texts', query, 'innerText')),
    textContent: reader('textContent'),
    innerText: reader('innerText'),
    innerHTML: reader('innerHTML'),
    inputValue: reader('inputValue'),
    isChecked: reader('isChecked'),
    isDisabled: reader('isDisabled'),
    isEditable: reader('isEditable'),
    isEnabled: reader('isEnabled'),
    getAttribute: (name, options) => reader('getAttribute', name)(options),
    boundingBox: (options) =>
      waiting(options, async (place) => {
        const box = (await ask(place.frame, 'read', place.query, 'box')) as Box | null
        return box && onPage(place, box)
      }),
    async evaluate(fn, arg, options) {
      // The limit is for finding the element. The function may take longer, and runs once at most.
      for (;;) {
        const { frame, held } = await waiting(options, async (place) => ({
          frame: place.frame,
          held: await ask(place.frame, 'ready', place.query, []),
        }))
        try {
          return await evaluateOn(frame, 'one', held, fn, arg)
        } catch (error) {
          if (error instanceof Fault || !isPassing(error)) throw error
        }
      }
    },
    async evaluateAll(fn, arg) {
      const place = await findPlace(scope, steps)
      return place
        ? evaluateOn(place.frame, 'all', place.query, fn, arg)
        : evaluateOn(scope.surface.main, 'all', { steps: bySelector(':not(*)') }, fn, arg)
    },
    readEach: (read, arg) => atOnce([], ({ frame, query }) => evaluateOn(frame, 'all', query, read, arg)),
  } satisfies Partial<DriverElements>
}
