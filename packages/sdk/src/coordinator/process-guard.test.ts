import { expect, test } from 'vitest'
import { exitCodeOf } from './process-guard.ts'

const RESULTS = {
  passed: { status: 'passed', exitCode: 0 },
  failed: { status: 'failed', exitCode: 1 },
  unreliable: { status: 'error', exitCode: 2 },
  misused: { status: 'error', exitCode: 2, failure: { class: 'usage' } },
  interrupted: { status: 'interrupted', exitCode: 130 },
}

test.each([
  [['passed'], 0, false, 0],
  [['passed'], 1, true, 1],
  [['passed'], 7, false, 7],
  [['failed'], 0, false, 1],
  [['unreliable'], 1, false, 2],
  [['unreliable'], 1, true, 1],
  [['misused'], 1, true, 2],
  [['passed', 'unreliable'], 0, false, 2],
  [['failed', 'unreliable'], 1, false, 1],
  [['failed', 'misused', 'interrupted'], 1, true, 130],
])('%j, a runner code of %i and failed unit tests (%s) give %i', (names, runnerCode, unitFailure, code) => {
  expect(
    exitCodeOf(
      names.map((name) => RESULTS[name]),
      runnerCode,
      unitFailure,
    ),
  ).toBe(code)
})
