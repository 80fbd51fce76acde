import { readFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import { findPin, type PinKey, withOffers, withPin } from './entries.ts'
import { changePins, type PinEntry, readPins } from './file.ts'
import type { Pinned } from './types.ts'

const counting = (count: number): Pinned => ({ pin: [{ find: { role: 'row' }, count }], alerts: [] })
const keyOf = (more?: Partial<PinKey>): PinKey => ({
  test: 't',
  claim: 'c',
  occurrence: 1,
  variant: 'uk',
  ...more,
})
const written = (writes: [Partial<PinKey>, number][], profiles = ['uk', 'de']): PinEntry[] =>
  writes.reduce<PinEntry[]>(
    (entries, [key, n]) => withPin(entries, keyOf(key), counting(n), { profiles, targets: [] }),
    [],
  )
const outline = (entries: PinEntry[]): string[] =>
  entries
    .map(({ variant = '*', occurrence = '*', pin }) => `${variant} ${occurrence} ${pin[0].count}`)
    .toSorted()

test('profiles that agree share one entry, and one that differs gets its own', () => {
  expect(
    outline(
      written([
        [{}, 1],
        [{ variant: 'de' }, 1],
      ]),
    ),
  ).toEqual(['* * 1'])
  expect(
    outline(
      written([
        [{}, 1],
        [{ variant: 'de' }, 2],
      ]),
    ),
  ).toEqual(['* * 1', 'de * 2'])
  expect(
    outline(
      written([
        [{}, 1],
        [{}, 2],
        [{ variant: 'de' }, 2],
      ]),
    ),
  ).toEqual(['* * 2'])
  expect(
    outline(
      written([
        [{}, 1],
        [{}, 2],
        [{ variant: 'de' }, 3],
      ]),
    ),
  ).toEqual(['de * 3', 'uk * 2'])
})

test('with one profile a pin is replaced, and a later occurrence is kept apart', () => {
  expect(
    outline(
      written(
        [
          [{}, 1],
          [{}, 2],
          [{ occurrence: 2 }, 3],
        ],
        ['uk'],
      ),
    ),
  ).toEqual(['* * 2', '* 2 3'])
})

const writes = fc.array(
  fc.tuple(
    fc.record({
      test: fc.constantFrom('t', 't (2)'),
      occurrence: fc.integer({ min: 1, max: 3 }),
      variant: fc.constantFrom('uk', 'de'),
    }),
    fc.integer({ min: 1, max: 3 }),
  ),
  { minLength: 1, maxLength: 14, size: 'max' },
)

test('a key finds the pin that it was last given, and the same key of another profile keeps its own', () => {
  fc.assert(
    fc.property(writes, (all) => {
      const [key, count] = all.at(-1)!
      const [before, after] = [written(all.slice(0, -1)), written(all)]
      expect(findPin(after, keyOf(key), 'f')?.pin).toEqual(counting(count).pin)
      const other = keyOf({ ...key, variant: key.variant === 'uk' ? 'de' : 'uk' })
      const own = findPin(before, other, 'f')
      fc.pre(!!own && !!findPin(before, keyOf(key), 'f'))
      expect(findPin(after, other, 'f')).toEqual(own)
    }),
    { seed: 20_261_231, numRuns: 500 },
  )
})

test('a file is the same whatever order its entries came in, and keeps keys that it does not know', () => {
  const root = temporaryFolder()
  const entries = ['b', 'a "x"\n', 'B'].map((claim) => ({
    test: 't',
    claim,
    ...counting(1),
    note: { by: [] },
  }))
  const texts = [entries, entries.toReversed()].map((each) => {
    changePins(root, 'p/a.json', () => each)
    return readFileSync(path.join(root, 'p/a.json'), 'utf8')
  })
  expect(texts[0]).toBe(texts[1])
  expect(readPins(root, 'p/a.json')).toEqual(entries.toReversed())
})

test.for([[['default']], [['default', 'phone']]])(
  'a new pin for the first check of a claim leaves the second the one that they shared, with profiles %j',
  ([profiles]) => {
    const [before, after] = ['Cart', 'Basket'].map((title) => ({ pin: [{ title }], alerts: [] }))
    const subject = { test: 'twice', claim: 'It is titled' }
    const keys = [1, 2].map((occurrence) => ({ ...subject, occurrence, variant: 'default' }))
    const offers = [{ key: keys[0]!, pinned: after! }]
    const entries = withOffers([{ ...subject, pin: before!.pin }], offers, keys, {
      profiles: profiles!,
      targets: [],
    })
    expect(keys.map((key) => findPin(entries, key, 'pins.json')?.pin)).toEqual([after!.pin, before!.pin])
  },
)
