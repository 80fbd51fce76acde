import { randomUUID } from 'node:crypto'
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { errorCode, isAlive, sha256 } from '@proofrun/results'
import { sleep } from './timers.ts'

const POLL_MS = 20

/** Runs a file operation, and gives undefined where it fails with this code. */
function unless<Value>(code: string, work: () => Value): Value | undefined {
  try {
    return work()
  } catch (error) {
    if (errorCode(error) === code) return undefined
    throw error
  }
}

/**
 * Locks among the workers of a run. A lock lasts as long as its holder's process, not for a time: a test
 * may block its thread, fake its timers or sit at a breakpoint, and must not lose it.
 */
export class Locks {
  readonly #folder: string

  /** `folder` is one that the workers share. */
  constructor(folder: string) {
    this.#folder = path.join(folder, 'locks')
  }

  /** True for the first of all the workers to ask for this name, and never again. */
  claim(name: string): boolean {
    return this.#create(this.#fileOf(name))
  }

  /** Waits until fewer than `holders` hold the name, and gives the way to let it go. */
  async acquire(name: string, signal: AbortSignal, holders = 1): Promise<() => void> {
    for (; ; await sleep(POLL_MS, signal)) {
      signal.throwIfAborted()
      for (let seat = 0; seat < holders; seat++) {
        const file = this.#fileOf(`${seat} ${name}`)
        if (this.#isFree(file) && this.#create(file)) return () => rmSync(file, { force: true })
      }
    }
  }

  async hold<Value>(
    name: string,
    { signal, holders }: { signal: AbortSignal; holders?: number },
    work: () => Promise<Value>,
  ): Promise<Value> {
    const release = await this.acquire(name, signal, holders)
    try {
      return await work()
    } finally {
      release()
    }
  }

  #fileOf(name: string): string {
    return path.join(this.#folder, sha256(name))
  }

  /** A link appears with its content or not at all, so no reader sees a lock without a holder. */
  #create(file: string): boolean {
    const token = `${process.pid} ${randomUUID()}`
    const draft = this.#fileOf(token)
    unless('EEXIST', () => mkdirSync(this.#folder))
    writeFileSync(draft, token)
    try {
      return unless('EEXIST', () => linkSync(draft, file) ?? true) ?? false
    } finally {
      rmSync(draft)
    }
  }

  /** Of those who find a holder dead, one removes its lock: a second could remove the next holder's. */
  #isFree(file: string): boolean {
    const read = (): string | undefined => unless('ENOENT', () => readFileSync(file, 'utf8'))
    const token = read()
    if (token === undefined) return true
    // Read again, as the holder may have let go just before it ended.
    if (isAlive(parseInt(token)) || !this.claim(`after ${token}`) || read() !== token) return false
    rmSync(file)
    return true
  }
}
