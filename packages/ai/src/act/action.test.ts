import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseAction } from './action.ts'
import { parseAct } from './pinned.ts'

test.for<[unknown, string]>([
  [null, 'it is not {'],
  [{ action: 'toString' }, 'none of click'],
  [{ action: 'click' }, 'click needs a target'],
  [{ action: 'click', target: '{' }, 'not the JSON of a query'],
  [{ action: 'click', target: { nmae: 'Pay' } }, 'nmae'],
  [{ action: 'fill', target: { role: 'textbox' }, value: null }, 'fill needs a value'],
  [{ action: 'goto', value: '' }, 'goto needs a value'],
])('%j is refused', ([answer, why]) => expect(parseAction(answer)).toContain(why))

test('an answer loses what its action has no use for, and a field may be emptied', () => {
  expect(parseAction({ action: 'done', target: '?', value: 'Done!' })).toEqual({ action: 'done' })
  const target = { role: 'textbox' }
  expect(parseAction({ action: 'fill', target: JSON.stringify(target), value: '' })).toEqual({
    action: 'fill',
    target,
    value: '',
  })
})

test('any answer is either refused or read the same a second time', () => {
  const action = fc.constantFrom('click', 'fill', 'press', 'done')
  const target = fc.oneof(fc.jsonValue(), fc.record({ name: fc.string() }))
  fc.assert(
    fc.property(fc.record({ action, target, value: fc.jsonValue() }), (answer) => {
      const parsed = parseAction(answer)
      fc.pre(typeof parsed !== 'string')
      expect(parseAction(parsed)).toEqual(parsed)
    }),
    { seed: 1 },
  )
})

test('a pin refuses a misspelt key, and an action that sends nothing', () => {
  expect(parseAct({ actions: [{ action: 'back', sceen: '/' }] })).toContain('sceen')
  expect(parseAct({ actions: [{ action: 'done' }] })).toContain('a pin cannot hold')
})
