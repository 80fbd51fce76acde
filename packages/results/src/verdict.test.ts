import { describe, expect, test } from 'vitest'
import { type NewEvent, outranksUnitFailure, type StopReason } from './index.ts'
import {
  failing,
  failure,
  oneFile,
  PASSED,
  resultOf,
  type RunPlan,
  SKIPPED,
  testPlan,
} from './testing/logs.ts'

const passes = testPlan('passes', PASSED)
const fails = testPlan('fails', failing('check_failed'))
const errs = testPlan('errs', failing('session_lost'))
const skips = testPlan('skips', SKIPPED)
const flakes = testPlan('flakes', failing('timeout'), PASSED)
const stop = (reason: StopReason): NewEvent => ({ type: 'run.stopped', reason })
const badConfig: NewEvent = { type: 'run.failed', failure: failure('usage') }
const lostOutput: NewEvent = { type: 'run.failed', failure: failure('reporting_failed') }
const unhandled: NewEvent = { type: 'error.unhandled', failure: failure('test_error') }
const shard = { selection: { profiles: [], options: {}, shard: { index: 1, total: 2 } } }
const withOnly = { files: [{ file: 'a.e2e.ts', tests: [passes], only: true }] }
const broken = { file: 'broken.e2e.ts', failure: failure('collection_failed') }

type Row = [name: string, plan: RunPlan, status: string, exitCode: number, complete: boolean]

function check(rows: Row[]): void {
  test.each(rows)('%s', (_name, plan, status, exitCode, complete) => {
    expect(resultOf(plan)).toMatchObject({ status, exitCode, complete })
  })
}

describe('an interrupted run', () => {
  check([
    ['SIGINT', { ...oneFile(passes), main: [stop('SIGINT')] }, 'interrupted', 130, false],
    ['SIGTERM', { ...oneFile(passes), main: [stop('SIGTERM')] }, 'interrupted', 143, false],
    ['cancelled', { ...oneFile(passes), main: [stop('cancelled')] }, 'interrupted', 130, false],
  ])
})

describe('an invalid run', () => {
  check([
    ['bad config', { main: [badConfig] }, 'error', 2, false],
    ['.only in CI', { ...withOnly, rules: { forbidOnly: true } }, 'error', 2, true],
    ['no test', {}, 'error', 2, true],
    ['every test skipped', oneFile(skips), 'error', 2, true],
    ['every test skipped, then a bail', { ...oneFile(skips), main: [stop('bail')] }, 'error', 2, true],
    ['lost output', { ...oneFile(passes), main: [lostOutput] }, 'error', 2, false],
    ['a host check waived', oneFile(passes, { ...skips, hostChecks: ['home'] }), 'error', 2, true],
    ['killed', { ...oneFile(passes), killed: true }, 'error', 2, false],
  ])
})

describe('a failed run', () => {
  check([
    ['a failed test', oneFile(passes, fails), 'failed', 1, true],
    ['flaky under failOnFlaky', { ...oneFile(flakes), rules: { failOnFlaky: true } }, 'failed', 1, true],
    ['a bail', { ...oneFile(fails, testPlan('left')), main: [stop('bail')] }, 'failed', 1, false],
  ])
})

describe('an unreliable run', () => {
  check([
    ['an error', oneFile(passes, errs), 'error', 2, false],
    ['inconclusive', oneFile(testPlan('unsure', failing('evaluation_inconclusive'))), 'error', 2, false],
    ['an unrun test', oneFile(passes, testPlan('left')), 'error', 2, false],
    ['an uncollected file', { files: [...oneFile(passes).files, broken] }, 'error', 2, false],
    ['an unfinished file', { files: [{ file: 'a', tests: [passes], unfinished: true }] }, 'error', 2, false],
    ['a file never started', { ...oneFile(passes), started: { files: ['other'] } }, 'error', 2, false],
    ['an unhandled error', { ...oneFile(passes), main: [unhandled] }, 'error', 2, false],
    ['the run timed out', { ...oneFile(passes), main: [stop('timeout')] }, 'error', 2, false],
  ])
})

describe('a passed run', () => {
  check([
    ['passes and skips', oneFile(passes, skips), 'passed', 0, true],
    ['a flaky test', oneFile(flakes), 'passed', 0, true],
    ['.only outside CI', withOnly, 'passed', 0, true],
    ['an empty shard', { started: shard }, 'passed', 0, true],
    ['a shard of skips', { ...oneFile(skips), started: shard }, 'passed', 0, true],
  ])
})

describe('precedence', () => {
  check([
    [
      'a signal over all',
      { ...oneFile(fails, errs), main: [lostOutput, stop('SIGTERM')] },
      'interrupted',
      143,
      false,
    ],
    [
      'a signal over a bail',
      { ...oneFile(fails), main: [stop('bail'), stop('SIGINT')] },
      'interrupted',
      130,
      false,
    ],
    ['lost output over a failure', { ...oneFile(fails), main: [lostOutput] }, 'error', 2, false],
    ['a kill over a failure', { ...oneFile(fails), killed: true }, 'error', 2, false],
    ['a failure over an error', oneFile(errs, fails), 'failed', 1, false],
    ['a failure over a broken file', { files: [...oneFile(fails).files, broken] }, 'failed', 1, false],
    ['a failure over an unhandled error', { ...oneFile(fails), main: [unhandled] }, 'failed', 1, false],
  ])

  test.each<[string, RunPlan, boolean]>([
    ['a signal', { main: [stop('SIGINT')] }, true],
    ['bad config', { main: [badConfig] }, true],
    ['no test', {}, true],
    ['a test in error', oneFile(errs), false],
    ['an unhandled error', { ...oneFile(passes), main: [unhandled] }, false],
  ])('whether %s outranks a failed unit test', (_name, plan, outranks) => {
    expect(outranksUnitFailure(resultOf(plan))).toBe(outranks)
  })
})
