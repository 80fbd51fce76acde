import type { Result } from './schema/result.ts'
import { formatLocation, plural } from './text.ts'
import { testsOf } from './totals.ts'

/** Everything about a run that makes green mean less, one sentence each. */
export function caveatsOf(result: Result): string[] {
  const { narrowed, selection, baselinesWritten, unusedHostChecks } = result
  const tests = testsOf(result)
  const evaluations = tests.flatMap((test) => test.evaluations ?? [])
  const ungrounded = evaluations.filter((each) => each.grounded === false).length
  const advisory = evaluations.filter((each) => each.mode === 'advisory' && each.verdict !== 'pass').length
  const expected = tests.filter((test) => test.expectedFailure).length
  const filters = ['grep', 'tag', 'suite', 'last-failed'].filter((name) => name in selection.options)
  if (selection.testNamePattern) filters.push('-t')

  return [
    narrowed &&
      `.only kept ${narrowed.kept} of ${plural(narrowed.collected, 'test')}: ${narrowed.only.map(formatLocation).join(', ')}`,
    filters.length > 0 && `Only some tests were selected, by ${filters.join(' and ')}`,
    selection.shard && `This is shard ${selection.shard.index} of ${selection.shard.total}`,
    selection.profilesLeftOut && `Profiles left out: ${selection.profilesLeftOut.join(', ')}`,
    unusedHostChecks && `Host checks that applied to no test: ${unusedHostChecks.join(', ')}`,
    baselinesWritten && `${plural(baselinesWritten.length, 'baseline')} written, not compared`,
    ungrounded > 0 && `${plural(ungrounded, 'AI check')} passed on images alone, with no quote to verify`,
    advisory > 0 && `${plural(advisory, 'advisory AI check')} did not pass`,
    expected > 0 && `${plural(expected, 'test')} failed as expected (test.fail)`,
    ...tests.map((test) => test.flaky && `Flaky, passed only on a retry: ${test.testId}`),
  ].filter((caveat) => typeof caveat === 'string')
}
