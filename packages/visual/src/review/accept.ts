import {
  findTest,
  readArtifact,
  type Run,
  type ScreenshotResult,
  sha256,
  testsOf,
  usageError,
} from '@proofrun/results'
import { isPng } from '../baseline-file.ts'
import { acceptCommand } from '../update.ts'
import { assertOwnBaseline, comparisonsOf, writeAll } from './folders.ts'

export interface Accepted {
  testId: string
  name: string
  baseline: string
  /** How the run found it. */
  was: ScreenshotResult['status']
}

/** Why the last of a test's pictures for one baseline must not become it. */
function objectionTo(comparisons: ScreenshotResult[]): string | undefined {
  const { stable } = comparisons.at(-1)!
  if (stable === undefined) return 'is from an older Proofrun, which did not record whether it was stable'
  if (!stable) return 'kept changing'
  const agreed = comparisons.some(({ status }) => status === 'matched' || status === 'written')
  return agreed ? 'differs from an earlier one of that name in the test, which was right' : undefined
}

function pictureOf(dir: string, { actual, baseline }: ScreenshotResult): Buffer {
  const picture = actual === undefined ? undefined : readArtifact(dir, actual)
  if (picture && actual === `artifacts/${sha256(picture)}.png` && isPng(picture)) return picture
  throw usageError(
    `Nothing was written: the run's picture for ${baseline} is ${picture ? 'damaged' : 'missing'}. Fetch the whole run folder again.`,
  )
}

/**
 * Makes a run's pictures the baselines that it found missing or different: all of them, or none.
 * `tests` are numbers or ids, and every test is meant without them.
 */
export function acceptBaselines(
  root: string,
  { dir, result, name: runName }: Run & { name: string },
  tests?: string[],
): Accepted[] {
  const chosen = tests && new Set(tests.map((name) => findTest(result, name).index))
  const candidates = testsOf(result).flatMap((test, index) => {
    // A test that passed has caught its mismatch, or was meant to have one.
    if (test.status === 'passed' || chosen?.has(index) === false) return []
    return comparisonsOf(test)
      .map((all) => ({ test, index, shot: all.at(-1)!, objection: objectionTo(all) }))
      .filter(({ shot }) => shot.status === 'missing' || shot.status === 'different')
  })

  const idle = [...(chosen ?? [])].find((index) => !candidates.some((each) => each.index === index))
  if (idle !== undefined) {
    throw usageError(
      `Nothing was written: test ${idle} did not fail on a missing or different baseline. See which did with: npx proofrun baselines review --new`,
    )
  }
  const refused = candidates.filter(({ objection }) => objection)
  if (refused.length > 0) {
    const others = new Set(candidates.map(({ index }) => String(index)))
    for (const { index } of refused) others.delete(String(index))
    const reasons = refused.map(
      ({ test, shot, objection }) => `the picture "${shot.name}" of ${test.testId} ${objection}`,
    )
    const advice =
      others.size > 0 ? ` Accept the other tests with: ${acceptCommand(runName, [...others])}` : ''
    throw usageError(`Nothing was written: ${reasons.join('; ')}.${advice}`)
  }

  for (const { test, shot } of candidates) assertOwnBaseline(root, test.file, shot.baseline)
  writeAll(
    root,
    candidates.map(({ shot }) => ({ baseline: shot.baseline, picture: pictureOf(dir, shot) })),
  )
  return candidates.map(({ test: { testId }, shot: { name, baseline, status } }) => ({
    testId,
    name,
    baseline,
    was: status,
  }))
}
