import { expect, test } from 'vitest'
import { testNamed } from './testing/tests.ts'
import { isUpdated, unmatchedUpdates, updateAdvice } from './update.ts'

const TEST = testNamed('is empty, at first', ['cart'], ' [uk]')

test.for<[string[] | undefined, boolean]>([
  [undefined, false],
  [['all'], true],
  [['is empty, at first'], true],
  [['other', 'is empty', 'at first'], true],
  [['cart > is empty, at first'], true],
  [['cart > is empty, at first [uk]'], true],
  [['cart > is empty, at first [de]'], false],
  [[TEST.testId], true],
  [['is empty'], false],
  [['cart'], false],
])('%j selects the test: %s', ([update, selected]) => {
  expect(isUpdated(TEST, update)).toBe(selected)
})

test('names that match no test are reported', () => {
  expect(unmatchedUpdates([TEST], ['all', 'is empty', 'at first', 'checkout'])).toEqual(['checkout'])
})

test('a case id selects the tests of that case', () => {
  const named = { ...TEST, case: 'empty-cart' }
  expect([named, TEST].map((each) => isUpdated(each, ['empty-cart']))).toEqual([true, false])
  expect(unmatchedUpdates([named], ['empty-cart', 'full-cart'])).toEqual(['full-cart'])
})

test('the advice is safe to paste', () => {
  const advice = updateAdvice(testNamed("Ada's $HOME"), 'run-1')
  expect(advice).toContain(String.raw`accept run-1 --test 'e2e/a.e2e.ts > Ada'\''s $HOME'`)
  expect(advice).toContain(String.raw`--update-baselines 'Ada'\''s $HOME'`)
})
