import { expect, test } from 'vitest'
import {
  failing,
  oneFile,
  PASSED,
  resultOf,
  SKIPPED,
  testPlan,
} from '../../../packages/results/src/testing/logs.ts'
import { verdictOf } from './verdict.ts'

const passing = oneFile(testPlan('a', PASSED))
const leftovers = [{ id: '1', label: 'Order', testId: 'a', profile: 'guest', runId: 'earlier' }]

test.for([
  [passing, 'Ready to ship: 1 test passed, with no caveats.'],
  [oneFile(testPlan('a', failing('timeout'), PASSED)), '1 test passed. Read the 1 caveat below'],
  [{ ...passing, started: { leftovers } }, 'Read the 1 leftover below'],
  [oneFile(testPlan('a', failing('timeout')), testPlan('b', PASSED)), 'Not ready to ship: 1 of 2 tests'],
  [oneFile(testPlan('a', SKIPPED)), 'Nothing is proved yet'],
  [{ ...passing, killed: true }, 'Nothing is proved yet'],
] as const)('only a clean pass is ready to ship: %#', ([plan, answer]) => {
  expect(verdictOf(resultOf(plan)).answer).toContain(answer)
})
