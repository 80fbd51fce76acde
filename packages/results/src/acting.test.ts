import { expect, test } from 'vitest'
import { caveatsOf, diffRuns, formatHealing, healingsOf, type Result, testsOf } from './index.ts'
import { act, acting, threeActs, turn } from './testing/acts.ts'
import { type AttemptPlan, failing, oneFile, resultOf } from './testing/logs.ts'

const runOf = (...attempts: AttemptPlan[]): Result =>
  resultOf(oneFile(...attempts.map((attempt, index) => ({ name: `t${index}`, attempts: [attempt] }))))

const healed = (before: string, after: string): AttemptPlan =>
  acting({ acts: [act('healed', 'Pay', [], { stored: before.split(''), offered: after.split('') })] })

test("the totals count each step's cost, its replay and its pins file", () => {
  expect(runOf(acting(threeActs()))).toMatchObject({
    ai: { calls: 7, inputTokens: 7000, outputTokens: 350, replayed: 1 },
    pinsWritten: ['tests/__pins__/cart.e2e.ts.json'],
  })
})

test('a healed step is a caveat, told once however many tests share it, and so is one that nothing confirms', () => {
  expect(caveatsOf(runOf(acting(threeActs()), acting(threeActs())))).toEqual([
    'Healed "Check out with the coupon {code}" in cart.e2e.ts > t0 and 1 more test. Before: Click "Check out". After: Click "Go to payment".',
    '2 pins written, 2 in place of one that no longer held. Review before you commit: npx proofrun pins list',
    '2 AI steps planned and not pinned, as no later assertion confirmed them. Add one after "Pay" in cart.e2e.ts > t0',
  ])
})

test('a planned step is a caveat only where a pin was due', () => {
  const planned = act('planned', 'Pay', [turn('planned', 'done')])
  const replayed = act('replayed', 'Pay', [])
  const quiet = [
    acting({ acts: [replayed] }),
    acting({ acts: [{ ...planned, pin: undefined }] }),
    acting({ acts: [planned] }, failing('check_failed')),
  ]
  expect(caveatsOf(runOf(...quiet))).toEqual([])
  expect(caveatsOf(runOf(acting({ acts: [planned], actsConfirmed: [{ actId: 'Pay' }] })))).toEqual([
    '1 AI step planned and not pinned, so the next run needs the model again. Pins are written with --pins update',
  ])
})

test.for([
  ['abc', 'axc', 'Before: b After: x'],
  ['abc', 'ac', 'Before: b After: Nothing.'],
  ['aa', 'aaa', 'Before: Nothing. After: a'],
  ['abcd', 'xbyd', 'Before: a b c After: x b y'],
  ['ab', 'ab', 'Before: a b After: a b'],
])('a healing from %s to %s is told as %s', ([before, after, told]) => {
  expect(
    testsOf(runOf(healed(before, after)))
      .flatMap(healingsOf)
      .map(formatHealing),
  ).toEqual([told])
})

test('a diff lists a step that healed, unless it healed in the same way before', () => {
  const replayed = acting({ acts: [act('replayed', 'Pay', [turn('replayed', 'a')])] })
  const before = runOf(replayed, healed('a', 'b'), healed('a', 'b'), healed('a', 'b'))
  const after = runOf(healed('a', 'b'), healed('a', 'b'), healed('a', 'c'), replayed)
  expect(diffRuns(before, after).healed).toEqual([
    { testId: 'cart.e2e.ts > t0', instruction: 'Pay', before: ['a'], after: ['b'] },
    { testId: 'cart.e2e.ts > t2', instruction: 'Pay', before: ['a'], after: ['c'] },
  ])
})
