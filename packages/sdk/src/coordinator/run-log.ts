import { appendFileSync, utimesSync } from 'node:fs'
import type { Secrets } from '@proofrun/core'
import {
  eventFile,
  eventLine,
  EventReader,
  MAIN_WRITER,
  messageOf,
  type NewEvent,
  type RunEvent,
} from '@proofrun/results'
import mitt from 'mitt'

/** All the events of a run, as its coordinator knows them: its own, and those read from the workers' files. */
export class RunLog {
  readonly events: RunEvent[] = []
  readonly #bus = mitt<{ event: RunEvent }>()
  readonly #file: string
  readonly #reader: EventReader
  readonly #secrets: Secrets
  #broken = false

  constructor(dir: string, secrets: Secrets) {
    this.#file = eventFile(dir, MAIN_WRITER)
    this.#reader = new EventReader(dir, { exceptWriter: MAIN_WRITER })
    this.#secrets = secrets
  }

  subscribe(listener: (event: RunEvent) => void): void {
    this.#bus.on('event', listener)
  }

  add(untimed: NewEvent, time = Date.now()): void {
    const event = this.#secrets.maskData({ ...untimed, time })
    // Workers name these files unmasked.
    if ('files' in untimed)
      Object.assign(event, { files: untimed.files }, untimed.allFiles && { allFiles: untimed.allFiles })
    this.#take(event)
    this.#guarded(() => appendFileSync(this.#file, eventLine(event)))
  }

  /** Takes in what the workers have written since the last call. */
  poll(): void {
    this.#guarded(() => this.#reader.read().forEach((event) => this.#take(event)))
  }

  /** Shows readers of the folder that the run is alive. */
  beat(): void {
    this.#guarded(() => utimesSync(this.#file, new Date(), new Date()))
  }

  #take(event: RunEvent): void {
    this.events.push(event)
    this.#bus.emit('event', event)
  }

  #guarded(work: () => void): void {
    try {
      work()
    } catch (error) {
      if (this.#broken) return
      this.#broken = true
      this.add({
        type: 'run.failed',
        failure: {
          class: 'reporting_failed',
          message: `The event log could not be kept: ${messageOf(error)}`,
        },
      })
    }
  }
}
