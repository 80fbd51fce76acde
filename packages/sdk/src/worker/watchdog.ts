import inspector from 'node:inspector'
import path from 'node:path'
import { Worker as Thread } from 'node:worker_threads'
import type { NewEvent } from '@proofrun/results'
import { DIST } from '../wiring/index.ts'
import type { GuardMessage, WatchdogData } from './watchdog-thread.ts'

/** Ends this process when its thread is blocked, or when the runner that started it is gone. */
export class Watchdog {
  readonly #thread: Thread
  #count = 0

  constructor(workerData: WatchdogData) {
    this.#thread = new Thread(path.join(DIST, 'watchdog.mjs'), { workerData, execArgv: [], env: {} })
    this.#thread.unref()
  }

  /** Logs `event` and ends the process, unless the returned function is called within `ms`. */
  guard(ms: number, event: NewEvent): () => void {
    // A breakpoint blocks the thread too.
    if (inspector.url()) return () => {}
    const id = this.#count++
    this.#thread.postMessage({ id, ms, event } satisfies GuardMessage)
    return () => this.#thread.postMessage({ id } satisfies GuardMessage)
  }

  async stop(): Promise<void> {
    await this.#thread.terminate()
  }
}
