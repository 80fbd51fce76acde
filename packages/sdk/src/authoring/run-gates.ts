// The gates that judge a run of the draft.
import { attemptsOf, problemsOf, type Result, type TestResult, testsOf, titleOf } from '@proofrun/results'
import type { Span } from './outline.ts'
import { changedMarks, droppedTests, type Version } from './text-gates.ts'
import type { Refusal } from './types.ts'

export interface Trial {
  file: string
  before: Version
  after: Version
  /** The tests that the file had, each with why a run would have skipped it. */
  listed: { testId: string; title: string; skipReason?: string }[]
}

export const testsIn = (result: Result, file: string): TestResult[] =>
  testsOf(result).filter((test) => test.file === file && !test.setup)

export const hasProved = (test: TestResult): boolean => test.status === 'passed' && !test.expectedFailure

function personNeeded(
  { screenshots = [], status, writes, failure }: TestResult,
  { runId, selection }: Result,
): string | undefined {
  if (screenshots.some((each) => each.status === 'missing' || each.status === 'different'))
    return `Only a person accepts a baseline. Give them the test to save, and this to review its picture: npx proofrun baselines review ${runId}`
  if (writes && status === 'not_run' && failure?.class === 'usage')
    return `Only a person allows writes in "${selection.env}". Try an unprotected environment, or give them the test to save and run.`
  if (failure && /\bproofrun signin\b/.test(failure.message))
    return 'A person must sign in first, with: npx proofrun signin'
  return undefined
}

function failureIn(result: Result, tests: TestResult[]): Omit<Refusal, 'gate'> | undefined {
  for (const test of tests) {
    const bad = attemptsOf(test).find(({ status }) => status !== 'passed' && status !== 'skipped')
    if (!bad) continue
    const how = test.status === 'passed' ? 'passed only on a retry' : 'did not pass'
    const pin =
      bad.failure?.class === 'evaluation_inconclusive'
        ? '\nIf the check waits for a pin: first keep the file with a test that uses expect, then add the check, pin it from the refused run and write it again.'
        : ''
    const reason = `"${titleOf(test)}" ${how} (${bad.failure?.class ?? bad.status}): ${bad.failure?.message ?? ''}${pin}`
    const needsPerson = personNeeded(test, result)
    return { reason, ...(needsPerson && { needsPerson }) }
  }
  return undefined
}

/** A test that was skipped, or expected to fail, proves nothing. It may stay so only if it was so before. */
function unproved(
  { file, before, after, listed }: Trial,
  tests: TestResult[],
): Refusal | TestResult | undefined {
  const changed = new Set(changedMarks(before, after))
  const oldMarks = after.marks.filter((mark) => !changed.has(mark) && mark.text.startsWith('.'))
  const known = new Map(listed.map((test) => [test.testId, test]))
  const placeOf = ({ location, describePath, name }: TestResult): string =>
    JSON.stringify([location, describePath, name])
  const proved = new Set(tests.filter(hasProved).map(placeOf))
  for (const test of tests.filter((each) => !hasProved(each))) {
    const earlier = known.get(test.testId)
    // A new test may leave out some profiles, as long as it passes under one.
    if (!earlier && (test.expectedFailure || !proved.has(placeOf(test)))) return test
    if (!earlier || earlier.skipReason !== undefined || oldMarks.some((mark) => isAt(test, file, mark)))
      continue
    return { ...droppedTests([]), reason: `"${titleOf(test)}" ran before, and ${excuseOf(test)}` }
  }
  return undefined
}

const isAt = ({ location }: TestResult, file: string, { from, to }: Span): boolean =>
  location.file === file && location.line >= from && location.line <= to

const excuseOf = ({ expectedFailure, skipReason }: TestResult): string =>
  expectedFailure ? 'is marked as an expected failure.' : `was skipped: ${skipReason}`

/** Why this run does not let the draft be kept. */
export function runRefusal(
  trial: Trial,
  result: Result,
  gate: 'first-run' | 'second-run',
): Refusal | undefined {
  const { file, before, after, listed } = trial
  const tests = testsIn(result, file)
  const [problem] = problemsOf(result).filter(({ files }) => files.length > 0)
  if (problem) return { gate, reason: problem.failure.message }

  const failure = failureIn(result, testsOf(result))
  const silent = tests.find(
    (test) => test.failure?.class === 'no_assertions' || (hasProved(test) && test.assertionCount === 0),
  )
  if (silent)
    return {
      gate: 'assertion',
      reason: `"${titleOf(silent)}" made no assertion. Check its outcome with expect or ai.check.`,
    }
  if (failure) return { gate, ...failure }
  if (tests.length === 0 && result.failure) return { gate, reason: result.failure.message }

  const ids = new Set(tests.map(({ testId }) => testId))
  const lost = listed.filter(({ testId }) => !ids.has(testId))
  if (lost.length > 0) return droppedTests(lost.map(({ title }) => title))
  const excused = unproved(trial, tests)
  if (excused)
    return 'gate' in excused
      ? excused
      : { gate, reason: `"${titleOf(excused)}" proved nothing, because it ${excuseOf(excused)}` }

  const unchanged = new Set(before.tests.map(({ text }) => text))
  for (const declared of after.tests.filter(({ text }) => !unchanged.has(text))) {
    if (tests.some((test) => isAt(test, file, declared) && hasProved(test))) continue
    return {
      gate,
      reason: `"${declared.path.join(' > ')}" is new or changed, but did not run to a pass. It is skipped here, never declared, or left out of a read-only run.`,
    }
  }
  if (result.status === 'passed' && tests.some(hasProved)) return undefined
  return { gate, reason: result.failure?.message ?? 'No test of the file ran to a pass.' }
}
