// Runs in a thread of each worker, where a test that blocks the main thread cannot stop it.
import { appendFileSync, rmSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'

export interface WatchdogData {
  eventFile: string
  tempDir: string
  /** The coordinator, when it is this process's parent. */
  parentPid: number | undefined
}

/** With no `ms`, the guard of this id is lifted. `event` is what to log before ending the process. */
export interface GuardMessage {
  id: number
  ms?: number
  event?: object
}

const GRACE_MS = 1000
const { eventFile, tempDir, parentPid } = workerData as WatchdogData
const guards = new Map<number, NodeJS.Timeout>()
const end = (): boolean => process.kill(process.pid, 'SIGKILL')

parentPort!.on('message', ({ id, ms, event }: GuardMessage) => {
  clearTimeout(guards.get(id))
  guards.delete(id)
  if (ms === undefined) return
  const bite = (): void => {
    try {
      appendFileSync(eventFile, `${JSON.stringify({ ...event, time: Date.now() })}\n`)
    } finally {
      end()
    }
  }
  // Two timers in a row: after the whole machine has slept, the main thread still gets its second.
  guards.set(
    id,
    setTimeout(() => guards.set(id, setTimeout(bite, GRACE_MS)), Math.min(ms + GRACE_MS, 2 ** 31 - 1)),
  )
})

if (parentPid !== undefined) {
  setInterval(() => {
    if (process.ppid === parentPid) return
    try {
      rmSync(tempDir, { recursive: true, force: true })
    } finally {
      end()
    }
  }, 100)
}
