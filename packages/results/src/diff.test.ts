import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffRuns } from './diff.ts'
import { anyRun, SEEDED } from './testing/arbitraries.ts'
import { failing, failure, oneFile, PASSED, resultOf, SKIPPED, testPlan } from './testing/logs.ts'

const FAILED = failing('check_failed')
const runOf = (outcomes) =>
  resultOf(oneFile(...Object.entries(outcomes).map(([name, each]) => testPlan(name, ...[each].flat()))))
const names = (changes) => changes.map(({ testId }) => testId.replace('cart.e2e.ts > ', ''))

test('each change of outcome has its list, and skipping a failure is no fix', () => {
  const diff = diffRuns(
    runOf({
      same: PASSED,
      broke: PASSED,
      mended: FAILED,
      hidden: FAILED,
      worse: FAILED,
      shaky: PASSED,
      gone: PASSED,
    }),
    runOf({
      same: PASSED,
      broke: FAILED,
      mended: PASSED,
      hidden: SKIPPED,
      worse: failing('timeout'),
      shaky: [FAILED, PASSED],
      fresh: FAILED,
    }),
  )
  expect([diff.newFailures, diff.fixed, diff.stillFailing, diff.added, diff.removed].map(names)).toEqual([
    ['broke', 'fresh'],
    ['mended'],
    ['worse'],
    ['fresh'],
    ['gone'],
  ])
  expect(diff.changedVerdicts.map(({ before, after }) => `${before} > ${after}`)).toEqual([
    'failed (check_failed) > skipped',
    'failed (check_failed) > failed (timeout)',
    'passed > passed (flaky)',
  ])
})

/** The diff of one passing test that has these fields in each run. */
function diffOf(...sides) {
  const [before, after] = sides.map(({ selection, ...fields }) => {
    const result = runOf({ one: PASSED })
    Object.assign(result.files[0].tests[0], fields)
    Object.assign(result.selection, selection)
    return result
  })
  return diffRuns(before, after)
}

test.for([
  [100, 400, 0],
  [10_000, 11_000, 0],
  [1000, 1500, 1],
  [1500, 1000, 0],
])('from %i ms to %i ms are %i slow-downs', ([a, b, count]) => {
  expect(diffOf({ durationMs: a }, { durationMs: b }).slower).toHaveLength(count)
})

test.for([
  [{ status: 'matched', expected: 'a', actual: 'b' }, { status: 'matched', expected: 'a', actual: 'c' }, 0],
  [{ status: 'written', actual: 'a' }, { status: 'matched', expected: 'a', actual: 'a' }, 0],
  [{ status: 'matched', expected: 'a', actual: 'a' }, { status: 'matched', expected: 'b', actual: 'b' }, 1],
  [{ status: 'matched', expected: 'a', actual: 'a' }, { status: 'different', expected: 'a', actual: 'b' }, 1],
] as const)('from %j to %j are %i changed screenshots', ([a, b, count]) => {
  const [before, after] = [a, b].map((each) => ({ screenshots: [{ name: 'logo', ...each }] }))
  expect(diffOf(before, after).changedScreenshots).toHaveLength(count)
})

test('the verdict of an advisory check is compared too', () => {
  const [a, b] = ['pass', 'fail'].map((verdict) => ({
    evaluations: [{ criteria: [{ requirement: 'It is polite', verdict }] }],
  }))
  expect(diffOf(a, b).changedVerdicts).toMatchObject([
    { claim: 'It is polite', before: 'pass', after: 'fail' },
  ])
})

test("a test is the same one with its profile's label, and in another environment's only profile", () => {
  expect(diffOf({}, { testId: 'cart.e2e.ts > one [guest]' }).added).toEqual([])
  expect(diffOf({}, { profile: 'member' }).added).toHaveLength(1)
  expect(
    diffOf({ selection: { env: 'staging' } }, { profile: 'live', selection: { env: 'production' } }),
  ).toMatchObject({
    added: [],
    notes: [expect.stringContaining('staging and production')],
  })
})

test('among several targets, a test is the same one in another environment on its own target only', () => {
  const on = (env, target) => ({
    testId: `cart.e2e.ts > one [${env} on ${target}]`,
    profile: env,
    target,
    selection: { env, targets: ['desktop', 'phone'] },
  })
  expect(diffOf(on('staging', 'phone'), on('live', 'phone')).added).toEqual([])
  expect(diffOf(on('staging', 'phone'), on('live', 'desktop')).added).toHaveLength(1)
})

test('a file that stopped loading is a new problem', () => {
  const broken = resultOf({ files: [{ file: 'cart.e2e.ts', failure: failure('collection_failed') }] })
  expect(diffRuns(runOf({ one: PASSED }), broken)).toMatchObject({
    newProblems: [{ files: ['cart.e2e.ts'] }],
    notes: ['run-1 did not complete.'],
  })
})

test('a run does not differ from itself, and what one diff adds the reverse removes', () => {
  fc.assert(
    fc.property(anyRun.map(resultOf), anyRun.map(resultOf), (a, b) => {
      const {
        before: _before,
        after: _after,
        notes: _notes,
        stillFailing: _failing,
        ...lists
      } = diffRuns(a, a)
      expect(Object.values(lists).flat()).toEqual([])
      expect(names(diffRuns(a, b).added)).toEqual(names(diffRuns(b, a).removed))
    }),
    { ...SEEDED, numRuns: 60 },
  )
})
