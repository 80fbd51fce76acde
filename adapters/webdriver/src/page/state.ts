import { setMaxListeners } from 'node:events'
import { abortable, type Waiting } from '@proofrun/core'
import { bounded } from '../bounded.ts'
import { Fault } from '../fault.ts'
import { Events } from './events.ts'

export type Stage = 'commit' | 'domcontentloaded' | 'load'
const STAGES: Stage[] = ['commit', 'domcontentloaded', 'load']

/** What is known of a tab's top document. Each protocol keeps it current in its own way. */
export class TabState {
  /** `load`, `domcontentloaded`, `close`, `dialog`, `download` and `filechooser`. */
  readonly events = new Events()
  url = 'about:blank'
  /** The navigation that has begun, and has neither committed nor come to nothing. */
  pending: string | undefined
  /** The navigation that brought the document. */
  navigation: string | undefined
  /** How many documents it has had, and how many times its URL was set, within one or not. */
  documents = 0
  moves = 0
  #stage: Stage = 'load'
  readonly #closing = new AbortController()
  readonly closed = this.#closing.signal

  constructor() {
    setMaxListeners(0, this.closed)
  }

  hasReached(stage: Stage): boolean {
    return STAGES.indexOf(this.#stage) >= STAGES.indexOf(stage)
  }

  leave(navigation: string | undefined): void {
    this.pending = navigation
    this.events.emit('change')
  }

  commit(url: string, navigation: string): void {
    this.navigation = navigation
    this.pending = undefined
    this.#stage = 'commit'
    this.documents++
    this.move(url)
  }

  move(url: string): void {
    this.url = url
    this.moves++
    this.events.emit('change')
  }

  reach(stage: Stage): void {
    for (const next of STAGES.slice(STAGES.indexOf(this.#stage) + 1, STAGES.indexOf(stage) + 1)) {
      this.#stage = next
      this.events.emit(next)
    }
    this.events.emit('change')
  }

  close(): void {
    if (this.closed.aborted) return
    this.pending = undefined
    this.#closing.abort(new Fault('closed', 'The page is closed.'))
    this.events.emit('close')
  }

  /** Does `work` in a tab that is open, and gives up when it closes. */
  async whileOpen<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.closed.aborted) throw new Fault('closed', 'The page is closed.', { inputMayBeSent: false })
    return abortable(work(), this.closed)
  }

  async until(isSo: () => boolean, waiting?: Waiting): Promise<void> {
    let stop: (() => void) | undefined
    const watch = (): Promise<void> =>
      new Promise((resolve, reject) => {
        const look = (): void => {
          try {
            if (isSo()) resolve()
          } catch (error) {
            reject(error)
          }
        }
        stop = this.events.on('change', look)
        look()
      })
    await bounded(this.whileOpen(watch), waiting).finally(() => stop?.())
  }
}
