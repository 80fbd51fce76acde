import type { Runner, RunnerTest } from '@proofrun/core'
import { type Failure, type Location, stopFailure } from '@proofrun/results'
import {
  errorFor,
  type FileRun,
  foreignTestError,
  openListing,
  type Worker,
  workerFor,
} from '@proofrun/sdk/worker'
import type { Wiring } from '@proofrun/sdk/wiring'
import type * as Vitest from 'vitest'
import type { Provided } from './reporter.ts'

type Task = Vitest.RunnerTestCase
type File = Vitest.RunnerTestFile

let listing: Awaited<ReturnType<typeof openListing>> | undefined
const known = new WeakSet<Worker>()

/** With `stacks` Vitest takes the frames as they are. It would map them a second time. */
function vitestError(failure: Failure, { host }: Worker): Error {
  const { error, frames } = errorFor(failure, host.sources.root)
  return Object.assign(error, { stacks: frames.map((frame) => ({ ...frame, method: '' })) })
}

function tasksIn(suite: Vitest.RunnerTestSuite): Task[] {
  return suite.tasks.flatMap((task) => (task.type === 'test' ? [task] : tasksIn(task)))
}

/** Vitest's own runner, with Proofrun's file around each of its files. */
export function createRunner({ TestRunner, test, describe, inject, vi }: typeof Vitest): unknown {
  return class ProofrunRunner extends TestRunner {
    #worker: Worker | undefined
    #file: FileRun | undefined
    readonly #tasks = new Map<RunnerTest, Task>()

    override async importFile(filepath: string, source: 'collect' | 'setup'): Promise<unknown> {
      if (source !== 'collect') return super.importFile(filepath, source)
      const worker = await this.#start()
      // The worker is kept for its browser. Modules, mocks and timers start afresh.
      vi.resetModules()
      const { mocker } = Reflect.get(this, 'moduleRunner') as { mocker?: { reset(): void } }
      mocker?.reset()
      const file = (this.#file = worker.begin(filepath, globalThis))
      this.#tasks.clear()
      try {
        await super.importFile(filepath, source)
        if (TestRunner.getCurrentSuite().tasks.length > 0) throw foreignTestError('Vitest')
        return file.register(this.#port(worker))
      } catch (error) {
        this.#tasks.clear()
        throw vitestError(file.failToLoad(error), worker)
      }
    }

    onCollected([file]: File[]): void {
      if (!this.#file || (file!.result?.state === 'fail' && this.#tasks.size === 0)) return
      file!.shuffle = false
      const ours = new Set(this.#tasks.values())
      const hooks = Object.values(TestRunner.getSuiteHooks(file!) ?? {}).flat()
      if (hooks.length > 0 || tasksIn(file!).some((task) => !ours.has(task))) {
        const error = vitestError(this.#file.failToLoad(foreignTestError('Vitest')), this.#worker!)
        Object.assign(file!, {
          tasks: [],
          result: { state: 'fail', errors: [Object.assign({ message: error.message }, error)] },
        })
      } else this.#file.plan((each) => this.#tasks.get(each)?.mode === 'run')
    }

    override cancel(reason: string): void {
      this.#worker?.stop(reason === 'test-failure' ? stopFailure('bail').message : undefined)
      super.cancel(reason as never)
    }

    // oxlint-disable-next-line typescript/no-misused-promises -- Vitest awaits it
    override async onAfterRunFiles(): Promise<void> {
      vi.useRealTimers()
      await this.#file?.end()
      this.#file = undefined
      // Vitest keeps the runner of each file for as long as the worker lives, and the tasks hold all the file's data.
      this.#tasks.clear()
      super.onAfterRunFiles()
    }

    async #start(): Promise<Worker> {
      const provided = inject('proofrun' as never) as Provided
      if ('refusal' in provided) throw Object.assign(new Error(provided.refusal), { stack: '' })
      const slot = Number(process.env.VITEST_POOL_ID ?? 1) - 1
      const worker = await workerFor({
        tempDir: 'wiring' in provided ? await this.#list(provided.wiring) : provided.tempDir,
        slot,
      })
      if (!known.has(worker)) {
        known.add(worker)
        process
          .on('uncaughtException', (error) => worker.unhandled(error))
          .on('unhandledRejection', (error) => worker.unhandled(error))
        this.onCleanupWorkerContext(() => worker.close())
      }
      return (this.#worker = worker)
    }

    async #list(wiring: Wiring): Promise<string> {
      if (!listing) {
        listing = await openListing(wiring)
        this.onCleanupWorkerContext(listing.close)
      }
      return listing.tempDir
    }

    #port(worker: Worker): Runner {
      const place = ({ line, column }: Location): Task['location'] => ({ line, column })
      return {
        describe(title, location, declare) {
          describe(title, { concurrent: false, shuffle: false }, declare).suite!.location = place(location)
        },
        test: (each) => {
          test(
            each.title,
            { timeout: 0, retry: 0, repeats: 0, concurrent: false, skip: !each.selected },
            async (context) => {
              const verdict = await each.run()
              if (verdict.status === 'skipped') context.skip(verdict.reason)
              if (verdict.status === 'failed') throw vitestError(verdict.failure, worker)
            },
          )
          const task = TestRunner.getCurrentSuite().tasks.at(-1) as Task
          task.location = place(each.location)
          this.#tasks.set(each, task)
        },
      }
    }
  }
}
