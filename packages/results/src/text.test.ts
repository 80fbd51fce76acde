import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatDuration, inspectCommand, mapText, printable, truncate } from './index.ts'
import { anyText, SEEDED } from './testing/arbitraries.ts'

test('printable drops colours and shows other controls', () => {
  expect(printable('\x1b[31mred\x1b[0m \0 \ud800 😀\t\n')).toBe('red \\u0000 \\ud800 😀\t\n')
})

test('printable text has no control character, and stays as it is a second time', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const once = printable(text)
      expect(once.replace(/[\t\n\r]/g, '')).not.toMatch(/[\p{Cc}\p{Cs}]/u)
      expect(printable(once)).toBe(once)
    }),
    SEEDED,
  )
})

test('truncate does not split a character', () => {
  expect(truncate('a😀b', 2)).toBe('a… [3 more characters left out]')
})

test.each([
  [999, '999 ms'],
  [1049, '1.0 s'],
  [59_990, '1 min 0 s'],
])('%d ms is %s', (ms, text) => {
  expect(formatDuration(ms)).toBe(text)
})

test('a run name is quoted when a shell would split it', () => {
  expect(inspectCommand("Ann's run", '--test 1')).toBe(
    String.raw`npx proofrun inspect 'Ann'\''s run' --test 1`,
  )
})

test('mapText changes every string and key, and leaves its input as it was', () => {
  const change = (text: string): string => text.replaceAll('a', '<a>')
  const data = fc.letrec((tie) => {
    const text = fc.constantFrom('a', 'b', 'ab', '__proto__')
    const value = tie('value')
    return { value: fc.oneof({ maxDepth: 3 }, text, fc.nat(), fc.array(value), fc.dictionary(text, value)) }
  }).value
  fc.assert(
    fc.property(data, (each) => {
      const json = JSON.stringify(each)
      expect([JSON.stringify(mapText(each, change)), JSON.stringify(each)]).toEqual([change(json), json])
    }),
    SEEDED,
  )
})
