import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isAction, spellsOut } from './actions.ts'

const click = (target: Record<string, unknown>) => ({ action: 'click', target })
const row = (text: string) => ({ role: 'button', name: 'Add', near: { text } })

test.each([
  [{ role: 'button', name: 'Pay' }, { text: ' PAY ' }, true],
  [{ role: 'button', name: 'Pay' }, { role: 'link', name: 'Pay' }, false],
  [{ name: 'Pay' }, { name: 'Pay now' }, false],
  [{ name: 'Add {item} to cart' }, { name: 'Add Fern to cart' }, false],
  [row('{item}'), row('{item}'), true],
  [row('Fern'), row('Trowel'), false],
  [row('{item}'), row('Trowel'), false],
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

const goto = (value: string) => ({ action: 'goto', value })

test.each([
  [click(row('{item}')), click(row('tree fern')), true],
  [click(row('{item}')), click(row('{item}')), true],
  [click(row('{item}')), click(row('Trowel')), false],
  [click(row('{item}')), click(row('Fern')), false],
  [click(row('{item}')), click(row('Gifts')), false],
  [click({ name: 'Add {item} to cart' }), click({ name: 'Add Tree fern to list' }), false],
  [goto('/find/{item}'), goto('/find/Tree%20fern'), true],
  // Nothing recorded says what this value was.
  [click(row('{size}')), click(row('Large')), true],
])('%j is spelled out by %j: %s', (named, answer, same) => {
  const instruction = { written: 'Add {item} to {list}', given: 'Add Tree fern to Gifts' }
  expect(spellsOut(named, answer, instruction)).toBe(same)
})

test("a name fits the instruction's value, and no other", () => {
  const word = fc.stringMatching(/^[a-z.*($&]{1,8}$/)
  fc.assert(
    fc.property(word, word, word, (a, x, y) => {
      const instruction = { written: 'Move {x} - {y}', given: `Move ${x} - ${y}` }
      const fits = (name: string) => spellsOut(click({ name: `${a}{x}, {y}` }), click({ name }), instruction)
      expect([fits(`${a}${x}, ${y}`), fits(`${a}${y}, ${x}`)]).toEqual([true, x === y])
    }),
    { seed: 10 },
  )
})
