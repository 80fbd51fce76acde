import { existsSync } from 'node:fs'
import path from 'node:path'
import { EventReader, fold, isRunFolder, isRunning, type Run, type RunEvent } from '@proofrun/results'

export interface LiveRun extends Run {
  /** The tests of the files that have loaded so far. */
  planned: number
  /** How many files have yet to tell their tests. */
  filesToLoad: number
  /** The tests in flight, each with the step that it began last. */
  active: { testId: string; step?: string }[]
  isStopping: boolean
}

function activeIn(events: RunEvent[]): LiveRun['active'] {
  const active = new Map<string, LiveRun['active'][number]>()
  for (const event of events) {
    if (event.type === 'attempt.started') active.set(event.attemptId, { testId: event.testId })
    else if (event.type === 'attempt.ended') active.delete(event.attemptId)
    else if (event.type === 'step.started' && active.has(event.attemptId))
      active.get(event.attemptId)!.step = event.step.title
  }
  return [...active.values()]
}

/** Gives a function that reads the run as it stands, parsing only what is new. It gives undefined once the run is over. */
export function followRun(dir: string): () => LiveRun | undefined {
  const reader = new EventReader(dir)
  let events: RunEvent[] = []
  return () => {
    if (!isRunFolder(dir) || existsSync(path.join(dir, 'result.json'))) return undefined
    events = events.concat(reader.read())
    const started = events.find((event) => event.type === 'run.started')
    if (!started || !isRunning(dir, started.pid)) return undefined
    const result = fold(events, { running: true })
    if (result.status !== 'running') return undefined
    const plans = new Map(
      events.flatMap((event) => (event.type === 'file.planned' ? [[event.file, event.tests.length]] : [])),
    )
    return {
      dir,
      result,
      planned: [...plans.values()].reduce((sum, count) => sum + count, 0),
      filesToLoad: result.files.filter(({ file, failure }) => !plans.has(file) && !failure).length,
      active: activeIn(events),
      isStopping: events.some(({ type }) => type === 'run.stopped'),
    }
  }
}
