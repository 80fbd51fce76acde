import { expect, test } from 'vitest'
import { caveatsOf, type Outcome, outranksUnitFailure, type Result } from './index.ts'
import { failing, oneFile, PASSED, resultOf } from './testing/logs.ts'

function withGap(outcome: Outcome, required: boolean): Result {
  const gaps = [{ kind: 'video' as const, reason: 'no_ffmpeg', message: 'No ffmpeg.', required }]
  const events = [
    { type: 'attempt.evidence' as const, evidenceStatus: { state: 'unavailable' as const, gaps } },
  ]
  return resultOf(oneFile(...['a', 'b'].map((name) => ({ name, attempts: [{ outcome, events }] }))))
}

test('a gap is told once, and the run passes', () => {
  const result = withGap(PASSED, false)
  expect(result).toMatchObject({ exitCode: 0, complete: true, evidenceStatus: { state: 'unavailable' } })
  expect(caveatsOf(result)).toEqual(['In 2 tests: No ffmpeg.'])
})

test('a required recording that is missing is an error, which yields to a failed test', () => {
  const missing = { complete: false, failure: { class: 'evidence_incomplete' } }
  expect(withGap(PASSED, true)).toMatchObject({ ...missing, exitCode: 2, counts: { passed: 2 } })
  expect(withGap(failing('check_failed'), true)).toMatchObject({ ...missing, exitCode: 1 })
  expect(outranksUnitFailure(withGap(PASSED, true))).toBe(false)
})
