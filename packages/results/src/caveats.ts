import { pinUsesOf } from './pinning.ts'
import type { Result } from './schema/result.ts'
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
  const written = pins.filter((use) => use.written)
  const replaced = written.filter(({ pin }) => pin.state === 'stale').length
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
    written.length > 0 &&
      `${plural(written.length, 'pin')} written${replaced > 0 ? `, ${replaced} in place of one that no longer held` : ''}. Review before you commit: npx proofrun pins list`,
    unpinned > 0 &&
      `${plural(unpinned, 'claim')} passed on the judge's word, with no pin that holds: npx proofrun pins pending`,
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
