import { actUsesOf, formatHealing, healingsOf } from './acting.ts'
import { pinUsesOf } from './pinning.ts'
import type { Result, TestResult } from './schema/result.ts'
import { formatLocation, plural } from './text.ts'
import { testsOf } from './totals.ts'

/** The options by which a run left tests out. */
export function filtersOf({ selection }: Result): string[] {
  const options = ['grep', 'tag', 'suite', 'last-failed', 'read-only'].filter(
    (name) => name in selection.options,
  )
  return selection.testNamePattern ? [...options, '-t'] : options
}

/** Why a pin or baseline that this run did not use may still be needed. Completes "the run …". */
export function partialityOf(result: Result): string | undefined {
  const { complete, narrowed, selection, files } = result
  const filters = filtersOf(result)
  if (!complete) return 'did not complete'
  if (filters.length > 0) return `was filtered by ${filters.join(' and ')}`
  if (selection.targetsLeftOut) return 'left targets out'
  if (narrowed ?? files.some(({ unselected }) => unselected)) return 'left tests out'
  return selection.shard ? 'is one shard' : undefined
}

/** A step that several tests share, or one test under several profiles, is told once. */
function healedCaveats(tests: TestResult[]): string[] {
  const healed = new Map<string, { instruction: string; change: string; testIds: Set<string> }>()
  for (const test of tests) {
    for (const healing of healingsOf(test)) {
      const key = JSON.stringify(healing)
      const { instruction } = healing
      if (!healed.has(key))
        healed.set(key, { instruction, change: formatHealing(healing), testIds: new Set() })
      healed.get(key)!.testIds.add(test.testId)
    }
  }
  return Array.from(healed.values(), ({ instruction, change, testIds: [first, ...others] }) => {
    const more = others.length > 0 ? ` and ${plural(others.length, 'more test')}` : ''
    return `Healed "${instruction}" in ${first}${more}. ${change}`
  })
}

/** No pin is due for a test that did not pass, or when pins are off. */
function unpinnedCaveats(tests: TestResult[]): (string | false | undefined)[] {
  const unpinned = tests
    .filter(({ status }) => status === 'passed')
    .flatMap((test) => actUsesOf(test).map((use) => ({ ...use, testId: test.testId })))
    .filter(({ act, file }) => act.pin && act.status === 'done' && act.source !== 'replayed' && !file)
  const unconfirmed = unpinned.filter(({ confirmed }) => !confirmed)
  const unwritten = unpinned.length - unconfirmed.length
  const [first] = unconfirmed
  return [
    first &&
      `${plural(unconfirmed.length, 'AI step')} planned and not pinned, as no later assertion confirmed ${unconfirmed.length > 1 ? 'them' : 'it'}. Add one after "${first.act.instruction}" in ${first.testId}`,
    unwritten > 0 &&
      `${plural(unwritten, 'AI step')} planned and not pinned, so the next run needs the model again. Pins are written with --pins update`,
  ]
}

/** Everything about a run that makes green mean less, one sentence each. */
export function caveatsOf(result: Result): string[] {
  const { narrowed, selection, baselinesWritten, unusedHostChecks } = result
  const tests = testsOf(result)
  const evaluations = tests.flatMap((test) => test.evaluations ?? [])
  const ungrounded = evaluations.filter((each) => each.grounded === false).length
  const advisory = evaluations.filter((each) => each.mode === 'advisory' && each.verdict !== 'pass').length
  const expected = tests.filter((test) => test.expectedFailure).length
  const filters = filtersOf(result)
  const pins = tests.flatMap(pinUsesOf)
  const written = [
    ...pins.flatMap((use) => (use.written ? use.pin : [])),
    ...tests.flatMap(actUsesOf).flatMap(({ act, file }) => (file && act.pin ? act.pin : [])),
  ]
  const replaced = written.filter(({ state }) => state === 'stale').length
  const unpinned = pins.filter(
    (use) => !use.written && use.pin.state !== 'held' && use.criterion.verdict === 'pass',
  ).length

  return [
    narrowed &&
      `.only kept ${narrowed.kept} of ${plural(narrowed.collected, 'test')}: ${narrowed.only.map(formatLocation).join(', ')}`,
    filters.length > 0 && `Only some tests were selected, by ${filters.join(' and ')}`,
    selection.shard && `This is shard ${selection.shard.index} of ${selection.shard.total}`,
    selection.targetsLeftOut && `Targets left out: ${selection.targetsLeftOut.join(', ')}`,
    selection.profilesLeftOut && `Profiles left out: ${selection.profilesLeftOut.join(', ')}`,
    unusedHostChecks && `Host checks that applied to no test: ${unusedHostChecks.join(', ')}`,
    baselinesWritten && `${plural(baselinesWritten.length, 'baseline')} written, not compared`,
    ...healedCaveats(tests),
    written.length > 0 &&
      `${plural(written.length, 'pin')} written${replaced > 0 ? `, ${replaced} in place of one that no longer held` : ''}. Review before you commit: npx proofrun pins list`,
    unpinned > 0 &&
      `${plural(unpinned, 'claim')} passed on the judge's word, with no pin that holds: npx proofrun pins pending`,
    ...unpinnedCaveats(tests),
    ungrounded > 0 && `${plural(ungrounded, 'AI check')} passed on images alone, with no quote to verify`,
    advisory > 0 && `${plural(advisory, 'advisory AI check')} did not pass`,
    expected > 0 && `${plural(expected, 'test')} failed as expected (test.fail)`,
    // A required one is a failure of the run, and is told as that.
    ...(result.evidenceStatus?.gaps ?? []).map(
      ({ required, testIds, message }) => !required && `In ${plural(testIds.length, 'test')}: ${message}`,
    ),
    ...tests.map((test) => test.flaky && `Flaky, passed only on a retry: ${test.testId}`),
  ].filter((caveat) => typeof caveat === 'string')
}
