import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compilePattern, fillIn, unknownToken } from './pattern.ts'

const SEEDED = { seed: 20_261_226, numRuns: 300 }
const values = new Map([['total', '$4.50']])

test.for([
  ['Paid', ' PAID ', true],
  ['Paid', 'Not paid', false],
  ['$12', '$ 12', true],
  ['Check out', 'Check\u00a0o\u00adut\u200b', true],
  ['Check\u202fo\u00adut', 'Check out', true],
  ['caf\u00e9', 'cafe\u0301', true],
  ['12', '1 2', false],
  ['a.c', 'abc', false],
  ['Order #{number}', 'Order #1003', true],
  ['{number} €', '1\u202f234,50 €', true],
  ['{number}', '1 2', false],
  ['{number} items', 'items', false],
  ['Hello, {word}', 'Hello, Ada', true],
  ['Hello, {word}', 'Hello, Ada Lovelace', false],
  ['Order {word}', 'Orders', false],
  ['Total {total}', 'Total $4.50', true],
  ['Total {total}', 'Total $4.500', false],
  ['', '', true],
  ['', 'a', false],
] as const)('%j against %j is %s', ([pattern, text, matches]) => {
  expect(compilePattern(pattern, values)(text)).toBe(matches)
})

test('a value matches itself, whatever it holds, and nothing longer', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string(), fc.constant('{word}'))
  fc.assert(
    fc.property(text, (value) => {
      const matches = compilePattern('{it}', new Map([['it', value]]))
      expect([matches(value), matches(`${value} x`)]).toEqual([true, false])
    }),
    SEEDED,
  )
})

test('braces that name no value stay as they are', () => {
  expect(fillIn('{total} and {constructor}', values)).toBe('$4.50 and {constructor}')
})

test('a token is unknown unless it is a value, a volatile one or in the claim', () => {
  const pin = [{ find: { text: '{number} {word} {total} {totl}' }, count: 0 }]
  expect(unknownToken(pin, 'The total is {total}', values)).toBe('{totl}')
  expect(unknownToken(pin, 'No raw {totl} shows', values)).toBeUndefined()
})

test('open tokens side by side do not backtrack', () => {
  // A backtracking matcher would not finish these.
  expect(compilePattern(`${'{word}'.repeat(30)}!`, values)('a'.repeat(5000))).toBe(false)
  expect(compilePattern(`${'{number}'.repeat(30)}!`, values, true)('1'.repeat(5000))).toBe(false)
})

test('a part is found exactly when some stretch of the text matches whole', () => {
  const join = (parts: string[], maxLength: number) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((each) => each.join(''))
  fc.assert(
    fc.property(
      join(['a', '1', '{number}', '{word}', ' a'], 3),
      join(['a', '1', ' ', '.'], 7),
      (pattern, text) => {
        const stretches = text
          .split('')
          .flatMap((_, from) => text.split('').map((__, to) => text.slice(from, to + 1)))
        expect(compilePattern(pattern, values, true)(text)).toBe(
          stretches.some(compilePattern(pattern, values)),
        )
      },
    ),
    SEEDED,
  )
})
