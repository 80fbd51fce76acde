import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { type Run, testsOf } from '@proofrun/results'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyRun, SEEDED } from '../../../packages/results/src/testing/arbitraries.ts'
import { writeRun } from '../../../packages/results/src/testing/folders.ts'
import {
  failing,
  failure,
  oneFile,
  PASSED,
  resultOf,
  type RunPlan,
  type TestPlan,
  testPlan,
} from '../../../packages/results/src/testing/logs.ts'
import { shopRun } from '../../../packages/results/src/testing/shop-run.ts'
import { overviewText, summaryOf, testText } from './index.ts'

function summary(plan: RunPlan, color = false): string {
  return summaryOf(
    { root: '/shop', dir: '/shop/no-such-run', result: resultOf(plan) },
    { color, cwd: '/shop' },
  )
}

function withReport(run: Run & { root: string }, cwd = '.'): string {
  writeFileSync(path.join(run.dir, 'report.html'), '')
  return summaryOf(run, { color: false, cwd: path.join(run.root, cwd) })
}

function many(count: number, make: (index: number) => TestPlan): RunPlan {
  return oneFile(...Array.from({ length: count }, (_, index) => make(index)))
}

test('a passed run is one line, and the report when there is one', () => {
  const plan = oneFile(testPlan('t', PASSED))
  expect(summary(plan)).toBe('✓ Proofrun passed: 1 passed (222 ms)')
  expect(withReport(writeRun(plan))).toBe(`${summary(plan)}\n\n  Report: .proofrun/runs/run-1/report.html`)
})

test("a failure has its first line, its place from the user's folder and its command", () => {
  const text = withReport(writeRun(shopRun), 'tests')
  expect(text).toContain(`
  ✗ tests/cart.e2e.ts > shows the total
    expect(getByTestId('total')).toHaveText() failed after 5.0 s
    at cart.e2e.ts:13:43
    npx proofrun inspect run-1 --test 0
`)
  expect(text).toContain('! Flaky, passed only on a retry: tests/search.e2e.ts > finds tea')
  expect(text).toContain('Report: ../.proofrun/runs/run-1/report.html')
})

test('a bad config is one message and nothing else', () => {
  const refusal = failure('usage', 'Unknown key "retrys".\nDid you mean "retries"?')
  const run = writeRun({ started: { files: ['a', 'b'] }, main: [{ type: 'run.failed', failure: refusal }] })
  expect(withReport(run)).toBe('✗ Proofrun error\n\n  Unknown key "retrys".\n  Did you mean "retries"?')
})

test('identical failures are one entry, with the whole message', () => {
  const outcome = failing('setup_failed', 'No browser was found.\nInstall one.')
  const text = summary(many(60, (index) => testPlan(`t${index}`, outcome)))
  expect(text.match(/No browser was found\.\n +Install one\./g)).toHaveLength(1)
  expect(text).toContain('60 tests with one cause (error)')
  expect(text).toContain('… and 57 more tests')
})

test('a long list is capped, with a note', () => {
  const text = summary(many(25, (index) => testPlan(`t${index}`, failing('check_failed', `wrong ${index}`))))
  expect(text.match(/--test \d+/g)).toHaveLength(10)
  expect(text).toMatch(/… and 15 more failures\n\n {2}Every test: npx proofrun inspect run-1$/)
})

test('a cause that reached many files is told once', () => {
  const broken = failure('collection_failed', 'Cannot find "./shop".\nCheck the import.')
  const text = summary({ files: ['a', 'b'].map((file) => ({ file, failure: broken })) })
  expect(text).toContain('  ✗ a\n  ✗ b\n    Cannot find "./shop".\n    Check the import.')
  const stopped = summary({
    started: { files: ['a', 'b'] },
    main: [{ type: 'run.stopped', reason: 'SIGINT' }],
  })
  expect(stopped).toBe('? Proofrun interrupted\n\n  The run was interrupted by SIGINT.')
})

test('colour changes nothing but colour', () => {
  const plan = oneFile(testPlan('t', failing('timeout')))
  expect(summary(plan, true)).toContain('\x1b[31m')
  expect(stripVTControlCharacters(summary(plan, true))).toBe(summary(plan))
})

test('no control character of any run reaches the terminal', () => {
  fc.assert(
    fc.property(anyRun, (plan) => {
      const result = resultOf(plan)
      const view = { name: 'run-1', color: false, changed: [] }
      const tests = testsOf(result).map((each, index) => testText(each, [], { ...view, index }))
      const text = [summary(plan), overviewText(result, view), ...tests].join('')
      expect(text.replace(/[\t\n]/g, '')).not.toMatch(/\p{Cc}/u)
    }),
    SEEDED,
  )
})
