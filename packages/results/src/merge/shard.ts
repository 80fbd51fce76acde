import type { EventOf, RunEvent } from '../schema/events.ts'
import type { Result } from '../schema/result.ts'

const NAMED_LIMIT = 10

/** A run that was given to a merge. It may turn out to be no shard. */
export interface GivenRun {
  /** What the user knows it by: its folder. */
  name: string
  started: EventOf<'run.started'>
  events: RunEvent[]
  /** The fold of its own events. */
  result: Result
}

export type Shard<Given extends GivenRun = GivenRun> = Given & { index: number; total: number }

export function isShard({ started: { selection } }: GivenRun): boolean {
  const { index = 0, total = 0 } = selection.shard ?? {}
  return Number.isInteger(index) && Number.isInteger(total) && index >= 1 && index <= total
}

/** The first few of `count` items, and how many more there are. */
export function listed(items: (string | number)[], count: number = items.length): string {
  const named = items.slice(0, NAMED_LIMIT)
  return `${named.join(', ')}${count > named.length ? ` and ${count - named.length} more` : ''}`
}

/** "shard 2", or "shards 1, 3". */
export function numbersOf(shards: Shard[]): string {
  return `${shards.length === 1 ? 'shard' : 'shards'} ${listed(shards.map(({ index }) => index))}`
}

/** The start of a sentence about one shard. */
export function titleOf({ index, total, name }: Shard): string {
  return `Shard ${index} of ${total} (${name})`
}

export function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(item)
  }
  return groups
}
