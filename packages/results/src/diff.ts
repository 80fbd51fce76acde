import { type Healing, healingsOf } from './acting.ts'
import { filtersOf } from './caveats.ts'
import { isProblem } from './outcome.ts'
import { failureKey, type Problem, problemsOf } from './problems.ts'
import type { Failure } from './schema/failure.ts'
import type { Evaluation, ScreenshotResult, TestStatus } from './schema/records.ts'
import type { Result, TestResult } from './schema/result.ts'
import { bareTitleOf, formatStatus } from './text.ts'
import { testsOf } from './totals.ts'

/** Both must be passed: a short test doubles by chance, and a long one gains a second by chance. */
const SLOWER = { ratio: 1.5, ms: 500 }

export interface TestChange {
  testId: string
  /** Absent for a test that the first run does not have. */
  before?: TestStatus
  /** Absent for a test that the second run does not have. */
  after?: TestStatus
  /** In the second run. */
  failure?: Failure
}

type Picture = Pick<ScreenshotResult, 'status'> & { /** A file of its run's folder. */ path?: string }
type Side = Pick<Result, 'runId' | 'status' | 'counts' | 'durationMs'>

/** What changed from one run to another. */
export interface RunDiff {
  before: Side
  after: Side
  /** Why the two may not be comparable. */
  notes: string[]
  /** Failures of the second run or of its files, which the first did not have. */
  newProblems: Problem[]
  /** New tests that did not pass are among these too. */
  newFailures: TestChange[]
  fixed: TestChange[]
  stillFailing: TestChange[]
  added: TestChange[]
  removed: TestChange[]
  /** Any other change of a test's outcome, and of an AI check's verdict, which has `claim`. */
  changedVerdicts: { testId: string; claim?: string; before: string; after: string }[]
  /** Each `ai.act` that healed in the second run, and had not in the same way in the first. */
  healed: ({ testId: string } & Healing)[]
  /** Of tests that passed both times. */
  slower: { testId: string; beforeMs: number; afterMs: number }[]
  changedScreenshots: { testId: string; name: string; before: Picture; after: Picture }[]
}

/** By key, with an ordinal for each repeat. */
function keyed<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item> {
  const counts = new Map<string, number>()
  return new Map(
    items.map((item) => {
      const key = keyOf(item)
      counts.set(key, (counts.get(key) ?? 0) + 1)
      return [`${counts.get(key)} ${key}`, item]
    }),
  )
}

/** The items that both lists have. */
function paired<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
): [Item, Item][] {
  const earlier = keyed(before, keyOf)
  return [...keyed(after, keyOf)].flatMap(([key, item]): [Item, Item][] =>
    earlier.has(key) ? [[earlier.get(key)!, item]] : [],
  )
}

function verdictOf({ status, failure, flaky, expectedFailure }: TestResult): string {
  const detail = failure?.class ?? (flaky ? 'flaky' : expectedFailure && 'failed as expected')
  return `${formatStatus(status)}${detail ? ` (${detail})` : ''}`
}

function verdictChanges(before: TestResult, after: TestResult): RunDiff['changedVerdicts'] {
  const { testId } = after
  const isToldElsewhere = isProblem(after.status)
    ? !isProblem(before.status)
    : isProblem(before.status) && after.status === 'passed'
  const own = isToldElsewhere ? [] : [{ testId, before: verdictOf(before), after: verdictOf(after) }]
  const claims = ({ evaluations = [] }: TestResult): Evaluation['criteria'] =>
    evaluations.flatMap(({ criteria }) => criteria)
  const checks = paired(
    claims(before),
    claims(after),
    ({ pin, requirement }) => pin?.claim ?? requirement,
  ).map(([a, b]) => ({ testId, claim: b.requirement, before: a.verdict, after: b.verdict }))
  return [...own, ...checks].filter((change) => change.before !== change.after)
}

function newHealings(before: TestResult | undefined, after: TestResult): RunDiff['healed'] {
  const known = new Set((before ? healingsOf(before) : []).map((healing) => JSON.stringify(healing)))
  return healingsOf(after)
    .filter((healing) => !known.has(JSON.stringify(healing)))
    .map((healing) => ({ testId: after.testId, ...healing }))
}

/** A picture that matched is as good as its baseline, whatever noise the tolerance let through. */
const pictureOf = ({ status, expected, actual }: ScreenshotResult): Picture => ({
  status,
  path: status === 'matched' ? expected : actual,
})

function screenshotChanges(before: TestResult, after: TestResult): RunDiff['changedScreenshots'] {
  return paired(before.screenshots ?? [], after.screenshots ?? [], ({ name }) => name)
    .map(([a, b]) => ({ testId: after.testId, name: b.name, before: pictureOf(a), after: pictureOf(b) }))
    .filter((change) => change.before.path !== change.after.path)
}

function notesOf(before: Result, after: Result): string[] {
  const envs = [before, after].map(({ selection }) => selection.env)
  const partial = [before, after].flatMap((result) => {
    const { runId, complete, narrowed, selection } = result
    if (!complete) return `${runId} did not complete.`
    return narrowed || selection.shard || filtersOf(result).length > 0
      ? `${runId} ran only some of the tests.`
      : []
  })
  return [
    ...(envs[0] === envs[1] ? [] : [`The runs tested different environments: ${envs.join(' and ')}.`]),
    ...partial,
  ]
}

const sideOf = ({ runId, status, counts, durationMs }: Result): Side => ({
  runId,
  status,
  counts,
  durationMs,
})

/**
 * What changed from the first run to the second.
 *
 * @example
 * const { newFailures } = diffRuns(readRun('main-run').result, readRun('.proofrun/latest').result)
 */
export function diffRuns(before: Result, after: Result): RunDiff {
  const runs = [before, after]
  // Two environments name their profiles differently.
  const byProfile =
    runs.some(({ selection }) => selection.profiles.length > 1) ||
    before.selection.env === after.selection.env
  const byTarget = runs.some(
    ({ selection: { targets = [], targetsLeftOut } }) => targets.length > 1 || targetsLeftOut,
  )
  const keyOf = (test: TestResult): string =>
    JSON.stringify([test.file, bareTitleOf(test), byProfile && test.profile, byTarget && test.target])
  // A sign-in happens or not as the saved login has it.
  const [earlier = [], later = []] = runs.map((result) => testsOf(result).filter(({ setup }) => !setup))
  const pairs = paired(earlier, later, keyOf)
  const counterpart = new Map(pairs.map(([a, b]) => [b, a]))
  const kept = new Set(counterpart.values())
  const changes = later.map((test): TestChange => {
    const { testId, status, failure } = test
    return { testId, before: counterpart.get(test)?.status, after: status, failure }
  })
  const known = new Set(problemsOf(before).map(({ failure }) => failureKey(failure)))
  const failed = (status: TestStatus | undefined): boolean => status !== undefined && isProblem(status)

  return {
    before: sideOf(before),
    after: sideOf(after),
    notes: notesOf(before, after),
    newProblems: problemsOf(after).filter(({ failure }) => !known.has(failureKey(failure))),
    newFailures: changes.filter((change) => failed(change.after) && !failed(change.before)),
    fixed: changes.filter((change) => change.after === 'passed' && failed(change.before)),
    stillFailing: changes.filter((change) => failed(change.after) && failed(change.before)),
    added: changes.filter((change) => change.before === undefined),
    removed: earlier
      .filter((test) => !kept.has(test))
      .map(({ testId, status }) => ({ testId, before: status })),
    changedVerdicts: pairs.flatMap(([a, b]) => verdictChanges(a, b)),
    healed: later.flatMap((test) => newHealings(counterpart.get(test), test)),
    slower: pairs
      .filter((pair) => pair.every(({ status }) => status === 'passed'))
      .map(([a, b]) => ({ testId: b.testId, beforeMs: a.durationMs, afterMs: b.durationMs }))
      .filter(
        ({ beforeMs, afterMs }) => afterMs >= beforeMs * SLOWER.ratio && afterMs >= beforeMs + SLOWER.ms,
      )
      .toSorted((a, b) => b.afterMs - b.beforeMs - (a.afterMs - a.beforeMs)),
    changedScreenshots: pairs.flatMap(([a, b]) => screenshotChanges(a, b)),
  }
}
