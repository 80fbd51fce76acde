import { failureKey } from '../problems.ts'
import type { EventOf, RunEvent } from '../schema/events.ts'
import type { Failure } from '../schema/failure.ts'
import type { Leftover } from '../schema/records.ts'
import { KILLED, stopFailure } from '../verdict.ts'
import { filesOf, mismatchesOf, sharedOptionsOf } from './mismatches.ts'
import { grouped, numbersOf, type Shard, titleOf } from './shard.ts'

/** The log of a merged run. Its end is left to whoever runs the reporters. */
export interface Joined {
  started: EventOf<'run.started'>
  events: RunEvent[]
  /** When the last shard ended. */
  endedAt: number
}

/**
 * Makes one log of the logs of shards, for `fold` to judge like any other. Pure. Whatever keeps them from
 * being one whole run becomes a failure of that run, as do the caller's `mistakes`.
 */
export function joinShards(
  shards: Shard[],
  { runId, pid, mistakes = [] }: { runId: string; pid: number; mistakes?: string[] },
): Joined {
  const started = { ...startOf(shards), runId, pid }
  const failures = [
    ...[...mistakes, ...mismatchesOf(shards)].map((message): Failure => ({ class: 'usage', message })),
    ...shards.flatMap(unfinishedOf),
  ]
  const taken = { files: new Set<string>(), setups: new Set<string>() }
  const events = [
    ...failures.map((failure) => ({ type: 'run.failed', time: started.time, failure }) as const),
    ...runFailuresOf(shards),
    ...shards.flatMap((shard) => workOf(shard, started, taken)),
  ]
  const ends = shards.map(({ started: { time }, result }) => time + result.durationMs)
  return { started, events, endedAt: Math.max(...ends) }
}

function startOf(shards: Shard[]): EventOf<'run.started'> {
  const starts = shards.map(({ started }) => started)
  const { allFiles: _allFiles, settings: _settings, ...first } = starts[0]!
  const { shard: _shard, ...selection } = first.selection
  return {
    ...first,
    time: Math.min(...starts.map(({ time }) => time)),
    selection: { ...selection, options: sharedOptionsOf(first) },
    files: [...new Set(starts.flatMap(({ files }) => files))],
    leftovers: earlierLeftoversOf(shards),
    shards: shards.map(({ index, total, started: { runId } }) => ({ index, total, runId })),
    rules: {
      failOnFlaky: starts.some(({ rules }) => rules.failOnFlaky),
      forbidOnly: starts.some(({ rules }) => rules.forbidOnly),
      hostChecks: [...new Set(starts.flatMap(({ rules }) => rules.hostChecks))],
    },
  }
}

/** Shards that share a machine all see the same earlier leftovers, and each other's among them. */
function earlierLeftoversOf(shards: Shard[]): Leftover[] {
  const attempts = shards.flatMap(({ events }) => events.filter((event) => event.type === 'attempt.recorded'))
  const own = new Set(attempts.flatMap(({ records }) => records.removals ?? []).map(({ id }) => id))
  const earlier = shards.flatMap(({ started }) => started.leftovers ?? []).filter(({ id }) => !own.has(id))
  return [...new Map(earlier.map((leftover) => [leftover.id, leftover])).values()]
}

/** Why a shard left work undone, and whether that was only its bail. */
function stopOf({ events, result }: Shard): { cause: Failure; bailed?: boolean } | undefined {
  if (result.status === 'running')
    return { cause: { class: 'interrupted', message: 'It was still running when it was merged.' } }
  if (!events.some(({ type }) => type === 'run.ended')) return { cause: KILLED }
  const reasons = events.flatMap((event) => (event.type === 'run.stopped' ? event.reason : []))
  const reason = reasons.find((each) => each !== 'bail') ?? reasons[0]
  return reason && { cause: stopFailure(reason), bailed: reason === 'bail' }
}

function unfinishedOf(shard: Shard): Failure[] {
  const stop = stopOf(shard)
  if (!stop || stop.bailed) return []
  return [{ class: 'interrupted', message: `${titleOf(shard)} did not finish. ${stop.cause.message}` }]
}

/** A failure that several shards had is told once, with their numbers unless all had it. */
function runFailuresOf(shards: Shard[]): RunEvent[] {
  const failed = shards.flatMap((shard) =>
    shard.events.filter((event) => event.type === 'run.failed').map((event) => ({ shard, event })),
  )
  return [...grouped(failed, ({ event }) => failureKey(event.failure)).values()].map((same) => {
    const { event } = same[0]!
    const having = [...new Set(same.map(({ shard }) => shard))]
    if (having.length === shards[0]!.total) return event
    return {
      ...event,
      failure: { ...event.failure, message: `In ${numbersOf(having)}: ${event.failure.message}` },
    }
  })
}

/** A shard's events as the merged run holds them. A file that an earlier shard had is left out. */
function workOf(
  shard: Shard,
  merged: EventOf<'run.started'>,
  taken: { files: Set<string>; setups: Set<string> },
): RunEvent[] {
  const { events, started, index } = shard
  const files = new Set([...filesOf(shard)].filter((file) => !taken.files.has(file)))
  const plans = events.filter((event) => event.type === 'file.planned').filter(({ file }) => files.has(file))
  const tests = new Set(plans.flatMap((plan) => plan.tests.map(({ testId }) => testId)))
  const attempts = events
    .filter((event) => event.type === 'attempt.started')
    .filter(({ setup, testId }) => setup ?? tests.has(testId))
  const attemptIds = new Set(attempts.map(({ attemptId }) => attemptId))
  const elsewhere = JSON.stringify(started.execution) !== JSON.stringify(merged.execution)

  const work = events.flatMap((event): RunEvent | [] => {
    if (event.type === 'run.stopped') return event.reason === 'bail' ? [] : event
    if (event.type === 'run.started' || event.type === 'run.failed' || event.type === 'run.ended') return []
    if (!('attemptId' in event)) return event.file === undefined || files.has(event.file) ? event : []
    if (!attemptIds.has(event.attemptId)) return []
    if (event.type !== 'attempt.started') return event
    const placed = { ...event, ...(elsewhere && { execution: started.execution }) }
    if (!event.setup || !taken.setups.has(event.testId)) return placed
    // Under one id, a second shard's sign-in would read as a retry of the first's.
    const [testId, name] = [`${event.testId} (shard ${index})`, `${event.setup.name} (shard ${index})`]
    return { ...placed, testId, setup: { ...event.setup, testId, name } }
  })

  for (const file of files) taken.files.add(file)
  for (const { setup, testId } of attempts) if (setup) taken.setups.add(testId)
  const failure = stopOf(shard)?.cause
  if (!failure) return work
  return [
    ...work,
    ...[...files].map((file) => ({ type: 'file.stopped', time: started.time, file, failure }) as const),
  ]
}
