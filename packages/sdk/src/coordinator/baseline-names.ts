import { suggest } from '@proofrun/core'
import { type RunEvent, usageError } from '@proofrun/results'
import { unmatchedUpdates } from '@proofrun/visual'
import type { RunOptions } from '../project/options.ts'

/** The mistake of asking to update the baselines of a test that the run does not have. */
export function unmatchedBaselineNames(options: RunOptions, events: RunEvent[]): Error | undefined {
  if (events.some((event) => event.type === 'run.started' && event.selection.shard)) return undefined
  const tests = events.flatMap((event) => (event.type === 'file.planned' ? event.tests : []))
  const [unmatched] = unmatchedUpdates(tests, options.updateBaselines)
  if (unmatched === undefined) return undefined
  const titles = tests.flatMap(({ name, describePath }) => [name, [...describePath, name].join(' > ')])
  const cases = tests.flatMap((test) => test.case ?? [])
  return usageError(
    `update-baselines names "${unmatched}", which is no test of this run.${suggest(unmatched, [...titles, ...cases])}`,
  )
}
