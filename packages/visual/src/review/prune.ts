import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { attemptsOf, changedFiles, partialityOf, type Result, testsOf, usageError } from '@proofrun/results'
import { mayBeOfTest, mayBeOfVariant, testFileOf } from '../baseline-path.ts'
import { baselinesIn } from './folders.ts'

export interface BaselinePruning {
  removed: string[]
  /** Folders that the run says nothing about, and why. */
  untouched: { folder: string; reason: string }[]
}

/** Whether a baseline is of this run's profiles, browsers and platform, and can be of no other profile. */
function scopeOf(result: Result, profiles: string[]): (baseline: string) => boolean {
  const ran = [
    ...new Set(
      testsOf(result)
        .filter((test) => !test.setup)
        .map((test) => test.profile),
    ),
  ]
  const absent = profiles.filter((profile) => !ran.includes(profile))
  const platforms = [...new Set(testsOf(result).map((test) => test.execution.runtime.platform))]
  const names = result.selection.targets ?? result.browsers.map(({ name }) => name)
  const variants = names.flatMap((name) => platforms.map((platform) => ({ browserName: name, platform })))
  const isOf = (baseline: string, ids: string[]): boolean =>
    ids.some((profile) => variants.some((variant) => mayBeOfVariant(baseline, { ...variant, profile })))
  return (baseline) => isOf(baseline, ran) && !isOf(baseline, absent)
}

function remove(root: string, baseline: string): void {
  const file = path.join(root, baseline)
  rmSync(file)
  for (const folder of [path.dirname(file), path.dirname(path.dirname(file))])
    if (readdirSync(folder).length === 0) rmdirSync(folder)
}

/** Removes the baselines that a complete, unfiltered run shows to be unused. `profiles` are all that the project has. */
export async function pruneBaselines(
  { root, profiles }: { root: string; profiles: string[] },
  result: Result,
  dryRun: boolean,
): Promise<BaselinePruning> {
  const partiality = partialityOf(result)
  if (partiality) {
    throw usageError(
      `Nothing was removed: the run ${result.runId} ${partiality}, so it cannot show that a baseline is unused. Run every test first.`,
    )
  }
  const inScope = scopeOf(result, profiles)
  const changed = new Set(changedFiles(result, root))
  const files = new Map(result.files.map((each) => [each.file, each]))
  const shots = testsOf(result)
    .flatMap(attemptsOf)
    .flatMap((attempt) => attempt.screenshots ?? [])
  // A file system may give a name back decomposed.
  const used = new Set(shots.map(({ baseline }) => baseline.normalize()))
  const untouched = new Map<string, string>()

  const removed = (await baselinesIn(root)).filter((baseline) => {
    if (used.has(baseline.normalize()) || !inScope(baseline)) return false
    const testFile = testFileOf(baseline)
    const ran = files.get(testFile)
    if (!ran && !existsSync(path.join(root, testFile))) return true
    if (ran?.collection !== 'ok' || changed.has(testFile)) {
      const why = !ran ? 'was not in' : changed.has(testFile) ? 'has changed since' : 'did not load in'
      untouched.set(path.posix.dirname(baseline), `${testFile} ${why} the run`)
      return false
    }
    // Such a test may have ended before its later screenshots.
    return !ran.tests.some(
      (test) => (test.status !== 'passed' || test.expectedFailure) && mayBeOfTest(baseline, test),
    )
  })
  if (!dryRun) for (const baseline of removed) remove(root, baseline)
  return { removed, untouched: [...untouched].map(([folder, reason]) => ({ folder, reason })) }
}
