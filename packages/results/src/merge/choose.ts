import { type GivenRun, grouped, isShard, listed, type Shard } from './shard.ts'

/** One run for each shard, in order, and a message for each run that has no place among them. */
export function chooseShards<Given extends GivenRun>(
  runs: Given[],
): { shards: Shard<Given>[]; mistakes: string[] } {
  const sorted = runs
    .filter(isShard)
    .map((run) => ({ ...run, ...run.started.selection.shard! }))
    .toSorted((a, b) => a.index - b.index || a.total - b.total || b.started.time - a.started.time)
  const places = [...grouped(sorted, ({ index, total }) => `${index} of ${total}`)]
  const repeated = places
    .filter(([, same]) => same.length > 1)
    .map(
      ([place, same]) =>
        `Shard ${place} is repeated: ${listed(same.map(({ name }) => name))}. Give merge one run for each shard.`,
    )
  const strangers = runs
    .filter((run) => !isShard(run))
    .map(({ name }) => `The run ${name} is no shard: it was not started with --shard.`)
  return { shards: places.map(([, [newest]]) => newest!), mistakes: [...repeated, ...strangers] }
}
