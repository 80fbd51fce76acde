import { usageError } from './error.ts'
import type { AttemptEvent } from './fold-attempt.ts'
import { leftoversOf } from './leftovers.ts'
import { type FileEvents, foldFile, foldSetups } from './fold-file.ts'
import type { EventOf, RunEvent, StopReason } from './schema/events.ts'
import type { Failure } from './schema/failure.ts'
import { type Result, SCHEMA_VERSION } from './schema/result.ts'
import { totalsOf } from './totals.ts'
import { KILLED, stopFailure, verdictOf } from './verdict.ts'

interface SortedEvents {
  files: Map<string, FileEvents>
  attempts: Map<string, AttemptEvent[][]>
  failures: Failure[]
  unhandled: Failure[]
  stops: StopReason[]
  endedAt: number | undefined
  lastTime: number
}

/**
 * The one way from events to a result. Pure. Each writer's events must be in their own order; how
 * writers interleave does not matter. A log with no end is a killed run, unless `running` says that
 * its process is still alive.
 */
export function fold(events: readonly RunEvent[], options: { running?: boolean } = {}): Result {
  const started = events.find((event) => event.type === 'run.started')
  if (!started) throw usageError('The event log has no "run.started" event, so it is not a Proofrun run.')

  const sorted = sortEvents(started, events)
  const running = sorted.endedAt === undefined && options.running === true
  const killed = sorted.endedAt === undefined && !running
  const stop = sorted.stops.find((reason) => reason !== 'bail') ?? sorted.stops[0]
  const began = events.some(({ type }) => type === 'file.started')
  const refused = sorted.failures.find((failure) => !began || failure.class !== 'reporting_failed')
  const stopped = stop ? stopFailure(stop) : killed ? KILLED : undefined

  const context = { execution: started.execution, attempts: sorted.attempts, stopped, refused, running }
  const files = [...sorted.files]
    // A run that was refused at the start has one cause, not one per file.
    .filter(([, file]) => file.started ?? file.stopped ?? (file.failures.length > 0 || !refused))
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([file, fileEvents]) => foldFile(file, fileEvents, context))
    // Last, so that a test has the same number whether or not set-up was needed.
    .concat(foldSetups(context))
  const plans = [...sorted.files.values()].flatMap((file) => file.planned ?? [])
  const totals = totalsOf(files, plans, started.rules.hostChecks)
  const finishedAt = sorted.endedAt ?? sorted.lastTime

  return {
    schemaVersion: SCHEMA_VERSION,
    runId: started.runId,
    proofrunVersion: started.proofrunVersion,
    runner: started.runner,
    startedAt: new Date(started.time).toISOString(),
    finishedAt: running ? null : new Date(finishedAt).toISOString(),
    durationMs: finishedAt - started.time,
    ...(running
      ? { status: 'running', exitCode: null, complete: false }
      : verdictOf({ ...sorted, started, files, narrowed: totals.narrowed, stop, killed })),
    ...totals,
    ...leftoversOf(files, started),
    selection: started.selection,
    ...(started.shards && { shards: started.shards }),
    files,
  }
}

const FAILURE_TYPES = new Set<RunEvent['type']>(['run.failed', 'file.failed', 'error.unhandled'])

/** Several writers add to one list of failures. The earliest is primary, whichever log was read first. */
function withFailuresByTime(events: readonly RunEvent[]): RunEvent[] {
  const failures = events.filter(({ type }) => FAILURE_TYPES.has(type)).toSorted((a, b) => a.time - b.time)
  return [...events.filter(({ type }) => !FAILURE_TYPES.has(type)), ...failures]
}

function sortEvents(started: EventOf<'run.started'>, events: readonly RunEvent[]): SortedEvents {
  const sorted: SortedEvents = {
    files: new Map(),
    attempts: new Map(),
    failures: [],
    unhandled: [],
    stops: [],
    endedAt: undefined,
    lastTime: started.time,
  }
  const byAttemptId = new Map<string, AttemptEvent[]>()
  const fileOf = (file: string): FileEvents => {
    if (!sorted.files.has(file)) sorted.files.set(file, { failures: [], ended: false })
    return sorted.files.get(file)!
  }
  started.files.forEach(fileOf)

  for (const event of withFailuresByTime(events)) {
    sorted.lastTime = Math.max(sorted.lastTime, event.time)
    switch (event.type) {
      case 'run.started':
        break
      case 'run.failed':
        sorted.failures.push(event.failure)
        break
      case 'run.stopped':
        sorted.stops.push(event.reason)
        break
      case 'run.ended':
        sorted.endedAt = event.time
        break
      case 'error.unhandled':
        ;(event.file === undefined ? sorted.unhandled : fileOf(event.file).failures).push(event.failure)
        break
      case 'file.started':
        fileOf(event.file).started = event
        break
      case 'file.planned':
        fileOf(event.file).planned = event
        break
      case 'file.failed':
        fileOf(event.file).failures.push(event.failure)
        break
      case 'file.ended':
        fileOf(event.file).ended = true
        break
      case 'file.stopped':
        fileOf(event.file).stopped = event.failure
        break
      case 'attempt.started': {
        const attempt = [event]
        byAttemptId.set(event.attemptId, attempt)
        sorted.attempts.set(event.testId, [...(sorted.attempts.get(event.testId) ?? []), attempt])
        break
      }
      default:
        byAttemptId.get(event.attemptId)?.push(event)
    }
  }
  return sorted
}
