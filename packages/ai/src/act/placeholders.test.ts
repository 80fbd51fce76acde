import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fillIn } from '../pins/pattern.ts'
import type { Action } from './action.ts'
import { boundValues, filled, generalised, withNames } from './placeholders.ts'

const valuesOf = (values: Record<string, string>): Map<string, string> => new Map(Object.entries(values))

test.for([
  ['Add Fern to cart', 'Add {plant} to cart'],
  ['Fernery', 'Fernery'],
  ['1', '{count}'],
  ['Step 1', 'Step 1'],
  ['{{secret:Fern}}', '{{secret:Fern}}'],
])('%s is kept as %s', ([text, kept]) => {
  expect(withNames(text!, valuesOf({ plant: 'Fern', count: '1' }))).toBe(kept)
})

test('filling in undoes naming', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'B', ' ', '.', '$', '(', 'é') })
  fc.assert(
    fc.property(text, text, text, text, (one, two, before, after) => {
      const values = valuesOf({ one, two })
      const typed = `${before}${one}${after}${two}`
      expect(fillIn(withNames(typed, values), values)).toBe(typed)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('an address holds its values escaped', () => {
  const pinned = generalised({ action: 'goto', value: '/find?q=tea%20pot' }, valuesOf({ q: 'tea pot' }))
  expect(filled(pinned, valuesOf({ q: 'a&b' })).value).toBe('/find?q=a%26b')
})

test('a pin is bound to a value that it does not name, and to two that are equal', () => {
  const actions: Action[] = [{ action: 'fill', target: { name: '{plant}' }, value: '{width}' }]
  const values = valuesOf({ plant: 'Fern', width: '2', height: '2', row: 'first' })
  expect(boundValues(actions, values)).toEqual(['width', 'height', 'row'])
})
