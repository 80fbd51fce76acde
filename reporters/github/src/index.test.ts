import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyRun, SEEDED } from '../../../packages/results/src/testing/arbitraries.ts'
import { failing, oneFile, PASSED, resultOf, testPlan } from '../../../packages/results/src/testing/logs.ts'
import { annotationsOf } from './annotations.ts'
import { findingsOf } from './findings.ts'
import { summaryOf } from './summary.ts'

const annotate = (result) => annotationsOf(findingsOf(result), (file) => `web/${file}`)

test('a failure is an error at its line and a flaky test a warning, with their text escaped', () => {
  const result = resultOf(
    oneFile(
      testPlan('shaky', failing('timeout', 'Late'), PASSED),
      testPlan('a, b: 5%', failing('check_failed', '1%\r\n::stop-commands::x')),
    ),
  )
  expect(annotate(result)).toEqual([
    '::error file=web/cart.e2e.ts,line=4,col=1,title=cart.e2e.ts > a%2C b%3A 5%25::1%25%0D%0A::stop-commands::x',
    '::warning file=web/cart.e2e.ts,line=3,col=1,title=Flaky%3A cart.e2e.ts > shaky::Late',
  ])
})

test('a run has an error exactly when its exit code is not 0, each on one line', () => {
  fc.assert(
    fc.property(anyRun.map(resultOf), (result) => {
      const lines = annotate(result)
      expect(lines.some((line) => line.startsWith('::error '))).toBe(result.exitCode !== 0)
      expect(lines.join('')).not.toMatch(/[\r\n]/)
    }),
    SEEDED,
  )
})

test.for(['語', '\u0000', '`'])(
  "many long failures of %j stay within GitHub's limits, and say what is left out",
  (character) => {
    const long = character.repeat(10_000)
    const result = resultOf(
      oneFile(...Array.from({ length: 60 }, (_, n) => testPlan(n + long, failing('check_failed', long)))),
    )
    expect(annotate(result).slice(10)).toEqual([expect.stringMatching(/^::notice .*50 more findings/)])
    const summary = summaryOf(result, findingsOf(result))
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
    expect(summary).toContain('and 10 more')
  },
)
