import { existsSync } from 'node:fs'
import path from 'node:path'
import {
  bareTitleOf,
  changedFiles,
  type FileResult,
  partialityOf,
  pinUsesOf,
  readText,
  type Result,
  type TestResult,
  usageError,
} from '@proofrun/results'
import { findEntry, type Matrix, type PinKey, sharedTitle } from '../pins/entries.ts'
import {
  changeActs,
  changePins,
  type PinEntry,
  pinsFilesIn,
  readActs,
  readPins,
  testFileOf,
} from '../pins/file.ts'
import { listedAct, type ListedPin, listedPin } from './list.ts'
import type { PinsProject } from './pending.ts'

export interface Pruning {
  removed: ListedPin[]
  /** Pins files that the run says nothing about, and why. */
  untouched: { file: string; reason: string }[]
}

/** A test passes also when it failed as expected, or when an advisory check never got to its pins. */
function mayHaveMissedChecks({ status, expectedFailure, evaluations = [] }: TestResult): boolean {
  return status !== 'passed' || !!expectedFailure || evaluations.some(({ criteria }) => criteria.length === 0)
}

/** The two lists of a pins file, and the keys that a test used in each. */
const LISTS = [
  {
    read: readPins,
    change: changePins,
    listed: listedPin,
    usesOf: (test: TestResult): PinKey[] =>
      pinUsesOf(test).map(({ pin }) => ({ ...pin, variant: test.profile, target: test.target })),
  },
  {
    read: readActs,
    change: changeActs,
    listed: listedAct,
    usesOf: ({ acts = [], profile, target }: TestResult): PinKey[] =>
      acts.flatMap(({ pin, instruction }) =>
        pin ? { ...pin, claim: instruction, variant: profile, target } : [],
      ),
  },
]

type Pair = Pick<PinKey, 'variant' | 'target'>

/** The project's pairs of a profile and a target that a run did not have. */
function absentFrom({ selection }: Result, { profiles, targets }: Matrix): Pair[] {
  const ran = ({ variant, target }: Pair): boolean =>
    selection.profiles.includes(variant) && (target === undefined || !!selection.targets?.includes(target))
  return profiles
    .flatMap<Pair>((variant) =>
      targets.length > 0 ? targets.map((target) => ({ variant, target })) : { variant },
    )
    .filter((pair) => !ran(pair))
}

/** The entries that neither this run nor a profile or a target outside it can need. */
function unusedIn(
  entries: PinEntry[],
  uses: PinKey[],
  { tests }: FileResult,
  source: string,
  absent: Pair[],
): PinEntry[] {
  const used = new Set(uses.map((key) => findEntry(entries, key)))
  const claims = new Set(uses.map(({ claim }) => claim))
  const titlesOf = (test: TestResult): string[] => [bareTitleOf(test), sharedTitle(bareTitleOf(test))]
  const declared = new Set(tests.flatMap(titlesOf))
  const unfinished = new Set(tests.filter(mayHaveMissedChecks).flatMap(titlesOf))

  return entries.filter((entry) => {
    const { test, claim, variant, target } = entry
    if (used.has(entry) || unfinished.has(test)) return false
    const servesAbsent = absent.some(
      (pair) => (variant ?? pair.variant) === pair.variant && (target ?? pair.target) === pair.target,
    )
    return !(servesAbsent && declared.has(test) && (claims.has(claim) || source.includes(claim)))
  })
}

/** Removes the pins that a complete, unfiltered run shows to be unused, and those of test files that are gone. */
export async function prunePins(
  { root, ...matrix }: PinsProject,
  result: Result,
  dryRun: boolean,
): Promise<Pruning> {
  const partiality = partialityOf(result) ?? (result.selection.options.pins === 'off' && 'had pins off')
  if (partiality) {
    throw usageError(
      `Nothing was removed: the run ${result.runId} ${partiality}, so it cannot show that a pin is unused. Run every test first.`,
    )
  }
  const changed = changedFiles(result, root)
  const absent = absentFrom(result, matrix)
  const pruning: Pruning = { removed: [], untouched: [] }
  // All are read first, so that a damaged one stops the command before it has changed anything.
  const stored = (await pinsFilesIn(root)).map((file) => ({
    file,
    lists: LISTS.map((list) => ({ ...list, entries: list.read(root, file) })),
  }))
  for (const { file, lists } of stored) {
    const testFile = testFileOf(file)
    const ran = result.files.find((each) => each.file === testFile)
    const exists = existsSync(path.join(root, testFile))
    if (exists && (!ran || changed.includes(testFile))) {
      pruning.untouched.push({
        file,
        reason: `${testFile} ${ran ? 'has changed since' : 'was not in'} the run`,
      })
      continue
    }
    for (const { entries, usesOf, listed, change } of lists) {
      const unused = exists
        ? unusedIn(entries, ran!.tests.flatMap(usesOf), ran!, readText(path.join(root, testFile)), absent)
        : entries
      pruning.removed.push(...unused.map((entry) => listed(file, entry)))
      if (!dryRun && unused.length > 0)
        change(root, file, () => entries.filter((entry) => !unused.includes(entry)))
    }
  }
  return pruning
}
