import { describe, expect, test } from 'vitest'
import { config, e2e, junitVerdicts, Project, RUNNERS } from './harness/index.ts'

const PASS = "test('passes', () => expect(1).toBe(1))"
const FAIL = "test('fails', () => expect(1).toBe(2))"
const names = (run) => run.tests.map(({ name }) => name)

describe.each(RUNNERS)('%s', (runner) => {
  test('a file that fails outside its tests makes the run an error, and the others still run', async () => {
    const run = await new Project({
      'a.e2e.ts': e2e(`import './missing'\n${PASS}`),
      'b.e2e.ts': e2e(`${PASS}\nthrow new Error('at the top')`),
      'c.e2e.ts': e2e('test(('),
      'd.e2e.ts': e2e(
        "test('leaves a rejection', () => { Promise.reject(new Error('stray')); expect(1).toBe(1) })",
      ),
      'e.e2e.ts': e2e(
        "test('leaves a timer', async () => { setTimeout(() => { throw new Error('late') }); await new Promise((resolve) => setTimeout(resolve, 50)); expect(1).toBe(1) })",
      ),
      'f.e2e.ts': e2e('void test'),
      'g.e2e.ts': e2e(PASS),
    }).run(runner)
    expect(
      run.result.files.map(({ collection, failure, tests }) => [collection, failure?.class, tests.length]),
    ).toEqual([
      ['failed', 'collection_failed', 0],
      ['failed', 'collection_failed', 0],
      ['failed', 'collection_failed', 0],
      ['ok', 'test_error', 1],
      ['ok', 'test_error', 1],
      ['failed', 'collection_failed', 0],
      ['ok', undefined, 1],
    ])
    expect(run.result.files[0]?.failure?.message).toContain('./missing')
    expect(run.result.files[1]?.failure?.location).toMatchObject({ file: 'b.e2e.ts', line: 3 })
    expect(run.junit.match(/<error /g)).toHaveLength(6)
    expect(run.result).toMatchObject({ status: 'error', complete: false })
    expect(run.exitCode).toBe(2)
  })

  test('.only narrows its own file, and is refused in CI even when a test failed', async () => {
    const project = new Project({
      'a.e2e.ts': e2e(`${FAIL}\ntest.only('focus', () => expect(1).toBe(1))`),
      'b.e2e.ts': e2e("test('other', () => expect(process.env.CI).toBeUndefined())"),
    })
    const local = await project.run(runner)
    expect([local.exitCode, names(local)]).toEqual([0, ['focus', 'other']])
    expect(local.result.narrowed).toMatchObject({
      only: [{ file: 'a.e2e.ts', line: 3 }],
      kept: 2,
      collected: 3,
    })
    const ci = await project.run(runner, { env: { CI: 'true' } })
    expect([ci.exitCode, ci.result.counts.failed, junitVerdicts(ci.junit)['(run)']]).toEqual([
      2,
      1,
      ['error:usage'],
    ])
  })

  test('filters leave tests out, and a run in which no test ran is an error', async () => {
    const project = new Project({
      'a.e2e.ts': e2e(`
        test.describe('cart', { tag: '@smoke' }, () => {
          test('adds', { suites: 'nightly' }, () => expect(1).toBe(1))
          test('removes', { suites: 'nightly' }, () => expect(1).toBe(1))
          test('empties', () => expect(1).toBe(1))
        })
        test('also adds', { suites: 'nightly' }, () => expect(1).toBe(2))
        test.skip('later', () => {})`),
    })
    const some = await project.run(runner, {
      args: ['-t', 'adds|empties'],
      env: { PROOFRUN_TAG: 'smoke', PROOFRUN_SUITE: 'nightly' },
    })
    expect([some.exitCode, names(some)]).toEqual([0, ['adds']])
    expect(some.result.selection).toMatchObject({
      testNamePattern: 'adds|empties',
      options: { tag: ['smoke'], suite: ['nightly'] },
    })
    const skipped = await project.run(runner, { env: { PROOFRUN_GREP: 'later' } })
    expect([skipped.exitCode, skipped.result.failure?.message]).toEqual([
      2,
      'No test ran: every selected test was skipped.',
    ])
  })

  test('failOnFlaky fails the run and leaves the test passed', async () => {
    const run = await new Project({
      'proofrun.config.ts': config('retries: 1, failOnFlaky: true'),
      'a.e2e.ts': e2e("test('flaky', ({}, { retry }) => expect(retry).toBe(1))"),
    }).run(runner)
    expect(run.test('flaky')).toMatchObject({ status: 'passed', flaky: true })
    expect([run.exitCode, run.result.status, Object.keys(junitVerdicts(run.junit))]).toEqual([
      1,
      'failed',
      expect.arrayContaining(['(run)']),
    ])
  })

  test('a skip cannot waive a host check', async () => {
    const run = await new Project({
      'proofrun.config.ts': config("hostChecks: [{ id: 'paid', text: 'Paid', tests: 'checkout' }]"),
      'a.e2e.ts': e2e(`${FAIL}\ntest('checkout', () => test.skip())`),
    }).run(runner)
    expect([run.exitCode, run.result.failure?.message]).toEqual([
      2,
      expect.stringContaining('waive the required host check paid'),
    ])
  })

  test("a unit test's failure gives 1 in place of an error's 2", async () => {
    const unit = `${runner === 'vitest' ? "import { expect, test } from 'vitest'" : ''}\n${FAIL}`
    const run = await new Project({
      'u.test.js': unit,
      'a.e2e.ts': e2e("test('misuse', () => secret('none'))"),
    }).run(runner)
    expect([run.exitCode, run.result.exitCode]).toEqual([1, 2])
  })

  test('a shard with only skipped tests, or none, passes and writes its run', async () => {
    const project = new Project({ 'a.e2e.ts': e2e("test.skip('later', () => {})") })
    const runs = []
    for (const index of [1, 2])
      runs.push(await project.run(runner, { args: [`--shard=${index}/2`, '--passWithNoTests'] }))
    expect(runs.map((run) => [run.exitCode, run.result.selection.shard, run.tests.length])).toEqual([
      [0, { index: 1, total: 2 }, 1],
      [0, { index: 2, total: 2 }, 0],
    ])
  })

  test('odd text stays text in JUnit, and equal titles get distinct names', async () => {
    const run = await new Project({
      'a.e2e.ts': e2e(String.raw`
        test('twin', () => { throw new Error('\x1b') })
        test('twin', () => { console.log('a]]>b \0 \uffff \ud800'); expect(1).toBe(1) })
        test('<b>&"\0\uffff\ud800', () => expect(1).toBe(1))`),
    }).run(runner)
    expect(Object.keys(junitVerdicts(run.junit))).toEqual([
      'twin',
      'twin (2)',
      expect.stringContaining('&lt;b>&amp;&quot;'),
    ])
    expect(run.junit).toMatch(/a\]\]&gt;b/)
    expect(
      run.junit.isWellFormed() && !['\0', '\x1b', '\uffff'].some((each) => run.junit.includes(each)),
    ).toBe(true)
    expect(run.exitCode).toBe(1)
  })
})
