import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findEntry, findOnly, type Matrix, type PinKey, withOffers } from './entries.ts'
import type { PinEntry } from './file.ts'

const TARGETS = ['desk', 'phone']
const SEEDED = { seed: 20_261_231, numRuns: 500 }

/** A test under one profile and target, and the pin that each of its checks of one claim needs. */
type Visit = [variant: string, target: string | undefined, pins: number[]]

const keysOf = ([variant, target, pins]: Visit): PinKey[] =>
  pins.map((_pin, index) => ({ test: 't', claim: 'c', occurrence: index + 1, variant, target }))
const foundBy = (entries: PinEntry[], visit: Visit): unknown[] =>
  keysOf(visit).map((key) => findOnly(entries, key, 'pins.json')?.pin)

/** As an update run does, it offers a pin only where the stored one does not hold. */
function updated(visits: Visit[], matrix: Matrix, from: PinEntry[] = []): PinEntry[] {
  return visits.reduce((entries, visit) => {
    const keys = keysOf(visit)
    const offers = keys
      .map((key, index) => ({ key, pinned: { pin: visit[2][index] } }))
      .filter(({ key, pinned }) => findEntry(entries, key)?.pin !== pinned.pin)
    return withOffers(entries, offers, keys, matrix)
  }, from)
}

test.for([
  ['uk', 'uk desk 1, uk phone 1', '* * 1'],
  ['uk', 'uk desk 1, uk phone 2', '* * 1, * phone 2'],
  ['uk', 'uk desk 1, uk phone 2, uk desk 3', '* desk 3, * phone 2'],
  ['uk', 'uk desk 1, uk phone 2, uk desk 2', '* * 2'],
  ['uk de', 'uk desk 1, uk phone 2', '* * 1, uk phone 2'],
  ['uk de', 'uk desk 1, uk phone 2, de phone 2', '* * 1, * phone 2'],
  ['uk de', 'uk desk 1, de desk 2, de phone 2', '* * 1, de * 2'],
  ['uk de', 'uk desk 1, uk desk 2, de desk 2, uk phone 2, de phone 2', '* * 2'],
])('with the profiles %s, the pins %s are stored as %s', ([profiles, writes, stored]) => {
  const visits = writes!.split(', ').map((write): Visit => {
    const [variant, target, pin] = write.split(' ')
    return [variant!, target, [Number(pin)]]
  })
  const entries = updated(visits, { profiles: profiles!.split(' '), targets: TARGETS })
  const outline = entries.map(({ variant = '*', target = '*', pin }) => `${variant} ${target} ${String(pin)}`)
  expect(outline.toSorted().join(', ')).toBe(stored)
})

const pins = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 2, maxLength: 2 })
const histories = fc.constantFrom(['uk'], ['uk', 'de']).chain((profiles) =>
  fc.record({
    matrix: fc.constant({ profiles, targets: TARGETS }),
    visits: fc.array<Visit>(fc.tuple(fc.constantFrom(...profiles), fc.constantFrom(...TARGETS), pins), {
      minLength: 1,
      maxLength: 24,
      size: 'max',
    }),
  }),
)

test('each profile and target keeps the pins that it last needed, so a second update changes nothing', () => {
  fc.assert(
    fc.property(histories, ({ matrix, visits }) => {
      const entries = updated(visits, matrix)
      const latest = [...new Map(visits.map((visit) => [`${visit[0]} ${visit[1]}`, visit])).values()]
      for (const visit of latest) expect(foundBy(entries, visit)).toEqual(visit[2])
      expect(updated(latest, matrix, entries)).toEqual(entries)
    }),
    SEEDED,
  )
})

test('a project with one target stores what a project with none does', () => {
  fc.assert(
    fc.property(histories, ({ matrix: { profiles }, visits }) => {
      const on = (targets: string[]): PinEntry[] =>
        updated(
          visits.map(([variant, , needed]) => [variant, targets[0], needed]),
          { profiles, targets },
        )
      expect(on(['desk'])).toEqual(on([]))
    }),
    SEEDED,
  )
})

test("a target's entry serves no other target, nor a project that has none", () => {
  const entries = [{ test: 't', claim: 'c', target: 'phone', pin: 1 }]
  const found = ['phone', 'desk', undefined].flatMap((target) => foundBy(entries, ['uk', target, [1]]))
  expect(found).toEqual([1, undefined, undefined])
})
