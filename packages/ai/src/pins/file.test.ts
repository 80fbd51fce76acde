import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { findPin, type PinKey } from './entries.ts'
import { type PinEntry, pinsFileOf, readPins } from './file.ts'

const KEY: PinKey = { test: 'cart > adds', claim: 'It adds', scope: undefined, occurrence: 1, variant: 'uk' }
const counting = (count: number): unknown => [{ find: { role: 'row' }, count }]
const entry = (pin: unknown, more?: Partial<PinEntry>): PinEntry => ({
  test: KEY.test,
  claim: KEY.claim,
  pin,
  ...more,
})

test('pins lie beside their test file', () => {
  expect(pinsFileOf('e2e/cart.e2e.ts')).toBe('e2e/__pins__/cart.e2e.ts.json')
})

test.for<[Partial<PinKey>, number | undefined]>([
  [{}, 1],
  [{ occurrence: 2 }, 2],
  [{ occurrence: 3 }, 1],
  [{ variant: 'de', occurrence: 2 }, 3],
  [{ scope: 'main' }, 4],
  [{ scope: 'nav' }, undefined],
  [{ test: 'adds' }, undefined],
])('the key %j finds the pin %s', ([key, count]) => {
  const entries = [{}, { occurrence: 2 }, { variant: 'de' }, { scope: 'main' }].map((more, index) =>
    entry(counting(index + 1), more),
  )
  expect(findPin(entries, { ...KEY, ...key }, 'f')?.pin).toEqual(count && counting(count))
})

test.for([
  [[], 'a list of one clause or more'],
  [
    [{ colour: 'red' }],
    'Clause 1 is { colour }, and this Proofrun knows only clauses with one of are, count, sum',
  ],
  [[null], 'Clause 1 is'],
  [[{ find: { rol: 'row' }, count: 0 }], '"find.rol" is not a known key. The nearest valid one is "role"'],
  [[{ find: { role: 'row', state: { disbled: false } }, count: 1 }], '"disabled"'],
  [[{ find: {}, count: 0 }], 'expected role, name, text, has, state or column'],
  [[{ find: { role: 'row' }, are: [] }], 'absence is "count": 0'],
  [[{ find: { role: 'row' }, are: [{}] }], 'expected role'],
  [[{ find: { role: 'row', up: 1 }, count: 1 }], 'expected `near`'],
  [[{ find: { role: 'row' }, count: '2' }], 'expected a whole number or a query'],
] as const)('%j is refused', ([pin, message]) => {
  expect(() => findPin([entry(pin)], KEY, 'f')).toThrow(message)
})

test('two pins under one key are refused', () => {
  expect(() => findPin([entry(counting(1)), entry(counting(2))], KEY, 'f')).toThrow('twice')
})

test('the file is read afresh, with a byte order mark, and not from a later version', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'pins-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const reading = (text: string): PinEntry[] => {
    writeFileSync(path.join(root, 'p.json'), text)
    return readPins(root, 'p.json')
  }
  expect(readPins(root, 'p.json')).toEqual([])
  expect(reading(`\ufeff${JSON.stringify({ schemaVersion: 1, pins: [entry([])], more: 1 })}`)).toHaveLength(1)
  expect(() => reading('{"schemaVersion":2}')).toThrow('Upgrade Proofrun')
  expect(() => reading('<<<<<<< HEAD')).toThrow('could not be read as JSON')
})
