import { suggest } from '@proofrun/core'
import { type RunEvent, usageError } from '@proofrun/results'
import { baselineTitles, type RunOptions } from '../project/options.ts'

/** The mistake of asking to update the baselines of a test that the run does not have. */
export function unmatchedBaselineNames(options: RunOptions, events: RunEvent[]): Error | undefined {
  if (events.some((event) => event.type === 'run.started' && event.selection.shard)) return undefined
  const tests = events.flatMap((event) => (event.type === 'file.planned' ? event.tests : []))
  const titles = tests.flatMap(({ name, describePath }) => [name, [...describePath, name].join(' > ')])
  const matched = baselineTitles(options)?.filter((title) => title === 'all' || titles.includes(title)) ?? []
  const name = options.updateBaselines?.find(
    (part) => !matched.some((title) => title.split(/, ?/).includes(part)),
  )
  return name === undefined
    ? undefined
    : usageError(`update-baselines names "${name}", which is no test of this run.${suggest(name, titles)}`)
}
