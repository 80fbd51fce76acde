import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { caveatsOf, fold, isProblem, resultSchema, testsOf } from './index.ts'
import { anyRun, interleave, SEEDED } from './testing/arbitraries.ts'
import {
  failing,
  failure,
  logsOf,
  oneFile,
  PASSED,
  resultOf,
  type TestPlan,
  testPlan,
} from './testing/logs.ts'

test('files are in path order and tests in declaration order', () => {
  const tests = [testPlan('z', PASSED), testPlan('a', PASSED)]
  const result = resultOf({ files: ['b', 'a'].map((file) => ({ file, tests })) })
  expect(testsOf(result).map(({ testId }) => testId)).toEqual(['a > z', 'a > a', 'b > z', 'b > a'])
})

test('a pass on a retry is flaky and keeps the earlier attempt', () => {
  const result = resultOf(oneFile(testPlan('t', failing('not_found'), PASSED)))
  expect(testsOf(result)).toMatchObject([
    { status: 'passed', flaky: true, attempts: [{ status: 'failed', ending: { kind: 'action_failed' } }] },
  ])
  expect(caveatsOf(result)).toEqual(['Flaky, passed only on a retry: cart.e2e.ts > t'])
})

test.each([
  ['action', 'outcome_unknown'],
  ['read', 'session_lost'],
] as const)('a worker that dies during a step of kind %s gives %s', (kind, failureClass) => {
  const dying: TestPlan = {
    name: 'dies',
    attempts: [{ events: [{ type: 'step.started', step: { index: 0, kind, title: 'pay' } }] }],
  }
  const tests = [testPlan('before', PASSED), dying, testPlan('after')]
  expect(testsOf(resultOf({ files: [{ file: 'a', tests, unfinished: true }] }))).toMatchObject([
    { status: 'passed' },
    {
      status: 'error',
      failure: { class: failureClass },
      steps: [{ status: 'unfinished' }],
      diagnostics: { console: { state: 'unavailable' } },
    },
    { status: 'not_run', failure: { class: 'session_lost' } },
  ])
})

test('required host checks that never ran are listed', () => {
  const [result] = testsOf(resultOf(oneFile({ ...testPlan('t', failing('timeout')), hostChecks: ['home'] })))
  expect(result).toMatchObject({
    ending: { notRun: ['home'] },
    hostChecks: [{ id: 'home', status: 'not_run' }],
  })
})

test('a refused run has one cause, not one for each file', () => {
  const refusal = failure('usage')
  const result = resultOf({
    started: { files: ['a', 'b'] },
    main: [{ type: 'run.failed', failure: refusal }],
  })
  expect([result.failure, result.files]).toEqual([refusal, []])
})

test('a run in progress has no verdict, and only its finished tests', () => {
  const tests = [testPlan('done', PASSED), { name: 'busy', attempts: [{}] }, testPlan('waiting')]
  const events = logsOf({ files: [{ file: 'a', tests, unfinished: true }], killed: true }).flat()
  const result = fold(events, { running: true })
  expect(result).toMatchObject({ status: 'running', exitCode: null, finishedAt: null, complete: false })
  expect(testsOf(result).map(({ name }) => name)).toEqual(['done'])
})

test('a log with no start is refused', () => {
  expect(() => fold([{ type: 'run.ended', time: 0 }])).toThrow('not a Proofrun run')
})

describe('for any run', () => {
  const anyTurns = fc.array(fc.nat(3), { maxLength: 60, size: 'max' })

  test('no prefix of the log passes unless the run finished', () => {
    const statuses = new Set<string>()
    fc.assert(
      fc.property(anyRun, anyTurns, fc.boolean(), (plan, turns, running) => {
        const events = interleave(logsOf(plan), [0, ...turns])
        for (let length = 1; length <= events.length; length++) {
          const prefix = events.slice(0, length)
          const { status, exitCode } = fold(prefix, { running })
          statuses.add(status)
          expect(exitCode === 0).toBe(status === 'passed')
          if (status !== 'passed') continue
          const types = prefix.map(({ type }) => type)
          expect(types).toContain('run.ended')
          expect(types.filter((type) => type === 'file.ended')).toHaveLength(plan.files!.length)
        }
      }),
      SEEDED,
    )
    expect(statuses).toEqual(new Set(['passed', 'failed', 'error', 'interrupted', 'running']))
  })

  test('how writers interleave does not matter', () => {
    fc.assert(
      fc.property(anyRun, anyTurns, (plan, turns) => {
        expect(fold(interleave(logsOf(plan), turns))).toEqual(resultOf(plan))
      }),
      SEEDED,
    )
  })

  test('the earliest failure of a file is primary, whichever writer is read first', () => {
    const logs = logsOf({
      files: [{ file: 'a', tests: [], unhandled: failure('test_error') }],
      main: [{ type: 'file.failed', file: 'a', failure: failure('session_lost') }],
    })
    for (const events of [logs.flat(), logs.toReversed().flat()]) {
      expect(fold(events).files[0]?.failure?.class).toBe('test_error')
    }
  })

  test('a pass means that a test passed and that nothing went wrong', () => {
    fc.assert(
      fc.property(anyRun, (plan) => {
        const result = resultOf(plan)
        fc.pre(result.status === 'passed')
        expect(result.complete).toBe(true)
        expect(result.counts.passed).toBeGreaterThan(0)
        expect(testsOf(result).filter(({ status }) => isProblem(status))).toEqual([])
        expect([result, ...result.files].flatMap((each) => each.failure ?? [])).toEqual([])
      }),
      { ...SEEDED, numRuns: 40 },
    )
  })

  test('the result fits its schema and counts every planned test', () => {
    fc.assert(
      fc.property(anyRun, (plan) => {
        const result = resultOf(plan)
        expect(resultSchema.parse(JSON.parse(JSON.stringify(result)))).toEqual(result)
        const counted = Object.values(result.counts).reduce((sum, count) => sum + count)
        expect(counted).toBe(plan.files!.flatMap(({ tests = [] }) => tests).length)
      }),
      SEEDED,
    )
  })
})
