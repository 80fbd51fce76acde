import { LATE, within } from '@proofrun/core'
import {
  fold,
  formatDuration,
  messageOf,
  type Reporter,
  type Result,
  type Run,
  type RunEvent,
  writeResult,
} from '@proofrun/results'
import type { RunLog } from './run-log.ts'

const REPORTER_LIMIT_MS = 120_000
/** These run last, so that they show the failures of the others. */
const LAST = ['github', 'html', 'junit']

/** Feeds a run to its reporters, and ends its log. A reporter's failure is the run's, and stops no other. */
export class Reporting {
  readonly #log: RunLog
  readonly #place: { dir: string; root: string }
  /** The reporters that have yet to end, each with its queue of events. */
  readonly #open: Map<Reporter, Promise<unknown>>
  readonly #failed = new Set<Reporter>()
  #endedAt: number | undefined
  #run: (Run & { root: string }) | undefined

  /** `endedAt` is for a run whose tests ended earlier, as those of merged shards did. */
  constructor(reporters: Reporter[], log: RunLog, place: { dir: string; root: string }, endedAt?: number) {
    this.#endedAt = endedAt
    this.#log = log
    this.#place = place
    const ordered = reporters.toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name))
    this.#open = new Map(ordered.map((reporter) => [reporter, Promise.resolve()]))
    log.subscribe((event) => this.#deliver(event))
  }

  async end(): Promise<Run & { root: string }> {
    this.#deliver(this.#ending())
    for (const reporter of this.#open.keys()) {
      const ending = this.#open
        .get(reporter)!
        .then(() => reporter.onEnd?.({ ...this.#place, result: this.#result() }))
      const late =
        (await within(REPORTER_LIMIT_MS, ending).catch((error: unknown) => this.#fail(reporter, error))) ===
        LATE
      if (late) this.#fail(reporter, `it did not finish within ${formatDuration(REPORTER_LIMIT_MS)}`)
      this.#open.delete(reporter)
    }
    return this.endNow()
  }

  /** For a process that is exiting, where nothing can be awaited. JUnit is the one report that needs no waiting. */
  endNow(): Run & { root: string } {
    if (this.#run) return this.#run
    const waiting = [...this.#open.keys()]
    this.#open.clear()
    for (const reporter of waiting.filter(({ name }) => name === 'junit')) {
      try {
        void reporter.onEnd?.({ ...this.#place, result: this.#result() })
      } catch (error) {
        this.#fail(reporter, error)
      }
    }
    this.#log.add({ type: 'run.ended' }, this.#ending().time)
    try {
      writeResult(this.#place.dir, this.#result())
    } catch (error) {
      this.#log.add({
        type: 'run.failed',
        failure: {
          class: 'reporting_failed',
          message: `result.json could not be written: ${messageOf(error)}`,
        },
      })
    }
    return (this.#run = { ...this.#place, result: this.#result() })
  }

  /** Written to the log only after the reporters: a run that is killed among them must not read as finished. */
  #ending(): RunEvent {
    return { type: 'run.ended', time: (this.#endedAt ??= Date.now()) }
  }

  /** Each reporter gets a copy, so that none can change what the others see. */
  #result(): Result {
    return structuredClone(fold([...this.#log.events, this.#ending()]))
  }

  #deliver(event: RunEvent): void {
    for (const [reporter, queue] of this.#open) {
      if (!reporter.onEvent || this.#failed.has(reporter)) continue
      const next = queue.then(() =>
        this.#failed.has(reporter) ? undefined : reporter.onEvent?.(structuredClone(event)),
      )
      this.#open.set(
        reporter,
        next.catch((error: unknown) => this.#fail(reporter, error)),
      )
    }
  }

  #fail(reporter: Reporter, error: unknown): void {
    if (this.#failed.has(reporter)) return
    this.#failed.add(reporter)
    this.#log.add({
      type: 'run.failed',
      failure: {
        class: 'reporting_failed',
        message: `The reporter "${reporter.name}" failed: ${messageOf(error)}`,
      },
    })
  }
}
