import { outcomeOf } from './outcome.ts'
import type { EventOf, RunEvent } from './schema/events.ts'
import type { Failure } from './schema/failure.ts'
import type { EvidenceStatus, Outcome, Records, Step } from './schema/records.ts'
import type { AttemptResult, Execution } from './schema/result.ts'

export type AttemptEvent = Extract<RunEvent, { attemptId: string }>

/**
 * One attempt, from its own events in order. `cutShort` is why it would have no end: the worker died
 * or the run was stopped.
 */
export function foldAttempt(events: AttemptEvent[], execution: Execution, cutShort: Failure): AttemptResult {
  const { attemptId, time: startedAt } = events[0]!
  const steps = new Map<number, Step>()
  const records: Record<string, unknown[]> = {}
  let ended: EventOf<'attempt.ended'> | undefined
  let blocked: Failure | undefined
  let evidenceStatus: EvidenceStatus | undefined

  for (const event of events) {
    const startMs = event.time - startedAt
    if (event.type === 'step.started') {
      steps.set(event.step.index, { ...event.step, status: 'unfinished', startMs, durationMs: 0 })
    } else if (event.type === 'step.ended') {
      const step = steps.get(event.index)
      const variables = event.variables && { variables: event.variables }
      if (step) Object.assign(step, { status: event.status, durationMs: startMs - step.startMs }, variables)
    } else if (event.type === 'attempt.recorded') {
      for (const [list, entries] of Object.entries(event.records)) (records[list] ??= []).push(...entries)
    } else if (event.type === 'attempt.browser') {
      const { app, browser } = event
      execution = { ...execution, ...(app ? { apps: { ...execution.apps, [app]: browser } } : { browser }) }
    } else if (event.type === 'attempt.started') execution = event.execution ?? execution
    else if (event.type === 'attempt.state') execution = { ...execution, startingState: event.startingState }
    else if (event.type === 'attempt.evidence') evidenceStatus = event.evidenceStatus
    else if (event.type === 'attempt.blocked') blocked = event.failure
    else if (event.type === 'attempt.ended') ended = event
  }

  const { removals = [], ...lists } = records as Records
  const latest = new Map(removals.map((removal) => [removal.id, removal]))
  const leftovers = [...latest.values()].flatMap(({ done, ...leftover }) => (done ? [] : leftover))
  const stepList = [...steps.values()]
  const unavailable = { state: 'unavailable', count: 0 } as const
  const diagnostics = ended ? ended.diagnostics : { console: unavailable, network: unavailable }
  return {
    attemptId,
    ...(ended?.outcome ?? (blocked ? outcomeOf(blocked) : lostOutcome(stepList, cutShort))),
    durationMs: (ended ?? events.at(-1)!).time - startedAt,
    assertionCount: ended?.assertionCount ?? stepList.filter((step) => step.kind === 'assertion').length,
    steps: stepList,
    ...(ended?.droppedSteps ? { droppedSteps: ended.droppedSteps } : {}),
    execution,
    ...(diagnostics && { diagnostics }),
    ...(evidenceStatus && { evidenceStatus }),
    evidence: [],
    ...lists,
    ...(leftovers.length > 0 && { leftovers }),
  }
}

function lostOutcome(steps: Step[], cause: Failure): Outcome {
  const open = steps.findLast((step) => step.status === 'unfinished')
  if (!open) return outcomeOf(cause)
  const location = open.location && { location: open.location }
  const message = `${cause.message}\nThe test was at: ${open.title}`
  return open.kind === 'action' && cause.class === 'session_lost'
    ? outcomeOf({
        class: 'outcome_unknown',
        message: `${message}\nThat action may have reached the app, so it was not repeated.`,
        ...location,
      })
    : outcomeOf({ class: cause.class, message, ...location })
}
