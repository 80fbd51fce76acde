import type { Size, Waiting } from '@proofrun/core'
import type { Surface } from '../surface.ts'
import type { TabState } from './state.ts'

/** What a page needs of a protocol, beyond what its elements do. */
export interface Tab extends Surface {
  /** Its browsing context, which is also its window handle. */
  id: string
  state: TabState
  /** Rejects if the address cannot be loaded. Resolves by the time its document is parsed. */
  navigate(url: string, waiting: Waiting): Promise<void>
  reload(waiting: Waiting): Promise<void>
  /** False if the history has no such entry. */
  traverse(delta: 1 | -1, waiting: Waiting): Promise<boolean>
  resize(size: Size): Promise<void>
  activate(): Promise<void>
  close(runBeforeUnload: boolean): Promise<void>
}

/** Ends after the tasks that an input queued, such as a form's submission. A fake clock cannot hold it up. */
export const NEXT_TASK = `() => new Promise((done) => {
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = () => done()
  port2.postMessage(0)
})`
