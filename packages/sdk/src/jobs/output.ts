import { randomUUID } from 'node:crypto'
import { closeSync, fstatSync, ftruncateSync, openSync, readSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const KEPT_BYTES = 16_000
const FILE_LIMIT = 4_000_000
const TRIM_MS = 250

/**
 * The end of what a runner prints. It goes to a file that has no name: a pipe would break when this process
 * dies, and take the runner down before it had cleaned up.
 */
export class RunnerOutput {
  readonly descriptor: number
  readonly #trimmer = setInterval(() => this.#collect(), TRIM_MS).unref()
  #kept = Buffer.alloc(0)
  #read = 0
  #isCut = false
  #isClosed = false

  constructor() {
    const file = path.join(os.tmpdir(), `proofrun-output-${randomUUID()}`)
    this.descriptor = openSync(file, 'ax+', 0o600)
    rmSync(file)
  }

  #collect(): void {
    if (this.#isClosed) return
    const { size } = fstatSync(this.descriptor)
    const fresh = Buffer.alloc(Math.max(0, Math.min(size - this.#read, KEPT_BYTES)))
    readSync(this.descriptor, fresh, 0, fresh.length, size - fresh.length)
    this.#isCut ||= size > KEPT_BYTES
    this.#kept = Buffer.concat([this.#kept, fresh]).subarray(-KEPT_BYTES)
    this.#read = size > FILE_LIMIT ? 0 : size
    if (size > FILE_LIMIT) ftruncateSync(this.descriptor)
  }

  /** Whole lines, since half of a secret could not be masked. */
  text(): string {
    this.#collect()
    const text = this.#kept.toString()
    return this.#isCut ? text.replace(/^.*/, '…') : text
  }

  close(): void {
    this.#collect()
    this.#isClosed = true
    clearInterval(this.#trimmer)
    closeSync(this.descriptor)
  }
}
