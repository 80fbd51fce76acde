import { isAlive, type RunEvent } from '@proofrun/results'

/** The runner's own limit on workers, and whether it came from the command line. */
export interface WorkerLimit {
  count: number
  fromFlag: boolean
}

/**
 * The runner's flag wins, then the Proofrun config, then the runner's config. By default a worker and its browser get
 * a core each, and a small machine still has two workers, since tests mostly wait.
 */
export function workerCount(
  limit: WorkerLimit | undefined,
  configured: number | undefined,
  cores: number,
): number {
  if (limit?.fromFlag) return limit.count
  return configured ?? limit?.count ?? Math.min(8, Math.max(2, Math.floor(cores / 2)))
}

/** Knows, from the events, which worker processes are in the middle of a file. */
export class BusyWorkers {
  readonly #byFile = new Map<string, number>()

  hear(event: RunEvent): void {
    if (event.type === 'file.started') this.#byFile.set(event.file, event.pid)
    else if (event.type === 'file.ended') this.#byFile.delete(event.file)
  }

  /** Called often, so that the id of a dead worker is forgotten before the system can reuse it. */
  prune(): number {
    for (const [file, pid] of this.#byFile) if (!isAlive(pid)) this.#byFile.delete(file)
    return this.#byFile.size
  }

  /** A browser ends with its worker, whose pipe it reads. */
  kill(): void {
    for (const pid of this.#byFile.values()) {
      try {
        if (pid !== process.pid) process.kill(pid, 'SIGKILL')
      } catch {
        // It ended by itself meanwhile.
      }
    }
    this.#byFile.clear()
  }
}
