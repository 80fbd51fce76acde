import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Runner, RunnerTest } from '@proofrun/core'
import { type Failure, type Location, stopFailure } from '@proofrun/results'
import { errorFor, type FileRun, foreignTestError, type Worker } from '@proofrun/sdk/worker'
import type { CircusEvent, CircusGlobals, CircusState, GlobalConfig } from '../jest-types.ts'

/** Proofrun keeps time itself. Node fires a longer timer at once. */
const NO_TIMEOUT = 2 ** 31 - 1

/** Declares one file's tests to jest-circus, and tells each side what the other did. */
export class CircusFile {
  /** Why the file has no tests to run. */
  loadError: Error | undefined
  readonly #worker: Worker
  readonly #file: FileRun
  readonly #config: GlobalConfig
  readonly #fullNames = new Map<RunnerTest, string>()
  readonly #skipped = new Set<unknown>()
  #globals: CircusGlobals | undefined
  /** Where the user wrote the test that is being declared. */
  #declaring: Location | undefined
  /** Whether the file, as it loaded, declared anything to Jest directly. */
  #usesJest = false
  #failures = 0

  constructor(worker: Worker, file: FileRun, config: GlobalConfig) {
    this.#worker = worker
    this.#file = file
    this.#config = config
  }

  loading(): void {
    // Jest has added hooks of its own by now.
    this.#usesJest = false
  }

  loaded(): void {
    if (this.#usesJest) throw foreignTestError('Jest')
    this.#file.register(this.#port(this.#globals!))
    // jest-circus applies the same rule, but only as it reaches each test.
    const pattern = new RegExp(this.#config.testNamePattern ?? '', 'i')
    this.#file.plan((test) => pattern.test(this.#fullNames.get(test)!))
  }

  failed(error: unknown): void {
    this.loadError = this.#errorFor(this.#file.failToLoad(error))
  }

  hear(event: CircusEvent, state: CircusState): void {
    switch (event.name) {
      case 'setup':
        this.#globals = event.runtimeGlobals
        break
      case 'add_test':
        if (this.#declaring) event.asyncError.stack = this.#stackAt(this.#declaring)
        else this.#usesJest = true
        break
      case 'add_hook':
      case 'start_describe_definition':
        this.#usesJest = true
        break
      case 'run_start':
        if (this.loadError) Object.assign(state.rootDescribeBlock, { children: [], hooks: [], tests: [] })
        break
      case 'test_done':
        if (this.#skipped.has(event.test.fn) && event.test.errors.length === 0) event.test.status = 'skip'
        break
      case 'error':
        this.#worker.unhandled(event.error)
        break
      default:
    }
  }

  #port({ describe, test }: CircusGlobals): Runner {
    const titles: string[] = []
    return {
      describe(title, _location, declare) {
        titles.push(title)
        describe(title, declare)
        titles.pop()
      },
      test: (each) => {
        const body = async (): Promise<void> => {
          const verdict = await each.run()
          // Node reports a stray rejection one turn later, when Jest 29 may have stopped listening.
          await setImmediate()
          if (verdict.status === 'skipped') this.#skipped.add(body)
          if (verdict.status === 'failed') this.#fail(verdict.failure)
        }
        this.#fullNames.set(each, [...titles, each.title].join(' '))
        this.#declaring = each.location
        ;(each.selected ? test : test.skip)(each.title, body, NO_TIMEOUT)
        this.#declaring = undefined
      },
    }
  }

  #fail(failure: Failure): never {
    // Jest would count failures only at the end of the file.
    if (++this.#failures === this.#config.bail) this.#worker.stop(stopFailure('bail').message)
    throw this.#errorFor(failure)
  }

  #errorFor(failure: Failure): Error {
    return errorFor(failure, this.#worker.host.sources.root).error
  }

  /** jest-circus reads a test's location from the first frame. */
  #stackAt({ file, line, column }: Location): string {
    return `Error\n    at ${path.resolve(this.#worker.host.sources.root, file)}:${line}:${column}`
  }
}
