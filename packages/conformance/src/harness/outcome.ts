import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import type { Result, TestResult } from '@proofrun/results'
import { validateJunit } from './junit.ts'
import type { Ended } from './process.ts'

/** How a runner's process ended, and the run it left. Asking for what is not there throws, with the output. */
export class Outcome implements Ended {
  readonly exitCode: number
  readonly stdout: string
  readonly output: string
  readonly #dir: string | undefined
  #junit: string | undefined

  constructor(ended: Ended, dir: string | undefined) {
    this.exitCode = ended.exitCode
    this.stdout = ended.stdout
    this.output = ended.output
    this.#dir = dir
  }

  get hasRun(): boolean {
    return this.#dir !== undefined
  }

  /** The run folder. */
  get dir(): string {
    return this.#dir ?? this.#missing('run folder')
  }

  get result(): Result {
    return JSON.parse(this.read('result.json')) as Result
  }

  get junit(): string {
    if (this.#junit === undefined) {
      this.#junit = this.read('junit.xml')
      validateJunit(path.join(this.dir, 'junit.xml'))
    }
    return this.#junit
  }

  get tests(): TestResult[] {
    return this.result.files.flatMap((file) => file.tests)
  }

  /** By title or id. */
  test(name: string): TestResult {
    return (
      this.tests.find((test) => test.name === name || test.testId === name) ?? this.#missing(`test "${name}"`)
    )
  }

  read(file: string): string {
    const full = path.join(this.dir, file)
    return existsSync(full) ? readFileSync(full, 'utf8') : this.#missing(file)
  }

  #missing(what: string): never {
    throw new Error(`The run left no ${what}. It exited with ${this.exitCode} and printed:\n${this.output}`)
  }
}
