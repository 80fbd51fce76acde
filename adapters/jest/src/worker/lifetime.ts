import { within } from '@proofrun/core'
import { type Worker, workerFor } from '@proofrun/sdk/worker'
import { callColumnFixer } from './call-column.ts'

/** The first item of the message with which Jest tells a worker process to end. */
const END_MESSAGE = 2

let current: Worker | undefined

/** jest-circus listens in our place while a file runs. */
const onUnhandled = (error: unknown): void => current?.unhandled(error)

export async function closeWorker(): Promise<void> {
  process.off('uncaughtException', onUnhandled).off('unhandledRejection', onUnhandled)
  const worker = current
  current = undefined
  await worker?.close()
}

/** This process's worker, which keeps its browser until Jest has no more files for it. */
export async function openWorker(tempDir: string, closeLimitMs: number): Promise<Worker> {
  const slot = Number(process.env.JEST_WORKER_ID ?? 1) - 1
  const worker = await workerFor({ tempDir, slot, mapFrame: callColumnFixer() })
  if (worker === current) return worker
  current = worker
  process.on('uncaughtException', onUnhandled).on('unhandledRejection', onUnhandled)
  if (process.send) {
    process.on('message', (message) => {
      // The driver kills a browser that is still open at the exit.
      if (Array.isArray(message) && message[0] === END_MESSAGE)
        void within(closeLimitMs, worker.close()).finally(() => process.exit(0))
    })
  }
  return worker
}
