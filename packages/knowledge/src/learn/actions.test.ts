import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isAction } from './actions.ts'

const click = (target: Record<string, unknown>) => ({ action: 'click', target })
const row = (text: string) => ({ role: 'button', name: 'Add', near: { text } })

test.each([
  [{ role: 'button', name: 'Pay' }, { text: ' PAY ' }, true],
  [{ role: 'button', name: 'Pay' }, { role: 'link', name: 'Pay' }, false],
  [{ name: 'Pay' }, { name: 'Pay now' }, false],
  [{ name: 'Add {item} to cart' }, { name: 'Add Fern to cart' }, true],
  [{ name: 'Add {item} to cart' }, { name: 'Add Fern to list' }, false],
  [row('Fern'), row('Trowel'), false],
  [row('{item}'), row('Trowel'), true],
  // The one is ambiguous where the other is not, which is all that a lesson may be about.
  [row('Fern'), { role: 'button', name: 'Add' }, false],
])('%j and %j are one target: %s', (a, b, same) => {
  expect([isAction(click(a), click(b)), isAction(click(b), click(a))]).toEqual([same, same])
})

test('a secret stands for itself alone', () => {
  const fill = (value: string) => ({ action: 'fill', target: { name: 'Code' }, value })
  expect(isAction(fill('{{secret:code}}'), fill('{{secret:code}}'))).toBe(true)
  expect(isAction(fill('{{secret:code}}'), fill('1234'))).toBe(false)
})

test('a name fits whatever is put in its place', () => {
  const word = fc.stringMatching(/^[a-z.*(]{1,8}$/)
  fc.assert(
    fc.property(word, word, word, word, (a, b, c, d) => {
      expect(isAction(click({ name: `${a}{x}${c}{y}` }), click({ name: a + b + c + d }))).toBe(true)
    }),
    { seed: 10 },
  )
})
