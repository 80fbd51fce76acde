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
  expect(unmatchedUpdates([TEST], ['is empty', 'at first', 'checkout'])).toEqual(['checkout'])
  expect(unmatchedUpdates([TEST], ['all'])).toEqual([])
  expect(unmatchedUpdates([TEST], ['all', 'is empty', 'at first'])).toEqual(['all'])
})

test('a title with the piece "all" selects only its own test', () => {
  const named = testNamed('selects none, all, or some')
  expect([named, TEST].map((each) => isUpdated(each, [named.name]))).toEqual([true, false])
  expect(unmatchedUpdates([named, TEST], [named.name])).toEqual([])
})

test.for(['all', 'adds, removes'])('the advice for %j offers no option that names other tests', (title) => {
  const advice = updateAdvice(testNamed(title), 'run-1')
  expect(advice).toContain('baselines accept run-1 --test')
  expect(advice).not.toContain('--update-baselines')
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
