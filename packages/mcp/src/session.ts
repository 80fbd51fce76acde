import { usageError } from '@proofrun/results'
import type { Answer } from './answer.ts'

/** Work that runs tests, and so may outlast the call that began it. */
export interface Task {
  runId(): string | undefined
  /** In words and numbers of our own. */
  progress(): string
  ended: Promise<Answer>
  isOver: boolean
  stop(this: void): void
}

export type Work = Pick<Task, 'runId' | 'progress'> & { run(signal: AbortSignal): Promise<Answer> }

interface Request {
  id: string | number
  signal: AbortSignal
}

/** What all calls to one server share. */
export class Session {
  readonly root: string
  /** The one that is going on, or else the last. */
  task: Task | undefined
  readonly #calls = new Set<{ id: Request['id']; cancel(): void; ended: Promise<unknown> }>()
  #appFree: Promise<unknown> = Promise.resolve()

  constructor(root: string) {
    this.root = root
  }

  /** Answers a request, with a signal that `cancel` and `close` abort too. */
  async serve(request: Request, answer: (signal: AbortSignal) => Promise<Answer>): Promise<Answer> {
    const controller = new AbortController()
    const cancel = (): void => controller.abort()
    if (request.signal.aborted) cancel()
    request.signal.addEventListener('abort', cancel)
    const call = { id: request.id, cancel, ended: answer(controller.signal) }
    this.#calls.add(call)
    try {
      return await call.ended
    } finally {
      request.signal.removeEventListener('abort', cancel)
      this.#calls.delete(call)
    }
  }

  /** Two clients may use one id at once. Then neither call is cancelled. */
  cancel(id: unknown): void {
    const [call, another] = [...this.#calls].filter((each) => each.id === id)
    if (!another) call?.cancel()
  }

  /** One at a time, since each may start the config's web server on the same port. */
  withApp<Value>(use: () => Promise<Value>): Promise<Value> {
    if (this.task && !this.task.isOver)
      throw usageError('Tests are still running: call wait_for_run first, with stop: true to end them.')
    const used = this.#appFree.then(use)
    this.#appFree = used.catch(() => {})
    return used
  }

  begin(work: Work): Task {
    const controller = new AbortController()
    const ended = this.withApp(() => work.run(controller.signal).finally(() => (task.isOver = true)))
    const task: Task = { ...work, ended, isOver: false, stop: () => controller.abort() }
    this.task = task
    return task
  }

  /** Stops everything, and waits until tests have cleaned up. */
  async close(): Promise<void> {
    this.task?.stop()
    for (const call of this.#calls) call.cancel()
    await Promise.allSettled([this.#appFree, ...Array.from(this.#calls, ({ ended }) => ended)])
  }
}
