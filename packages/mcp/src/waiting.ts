import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import type { Answer } from './answer.ts'
import type { Task, Work } from './session.ts'
import type { Call } from './tool.ts'

/** Clients give up on a request after 60 seconds, unless they are set otherwise. */
export const waitInput = z
  .int()
  .min(0)
  .max(3600)
  .default(45)
  .describe('How long to wait before answering "running". Keep it under your own time limit for a call')

export const STILL_RUNNING = 'It is still running. Next: wait_for_run.'

/** The task's answer, or `running` once the time is up or the call is cancelled. */
export async function waitFor(task: Task, seconds: number, { signal, report }: Call): Promise<Answer> {
  report(() => task.progress())
  const waited = new AbortController()
  const timeUp = sleep(seconds * 1000, undefined, { signal: AbortSignal.any([signal, waited.signal]) }).catch(
    () => {},
  )
  const answer = await Promise.race([task.ended, timeUp]).finally(() => waited.abort())
  return (
    answer ?? {
      data: { status: 'running', run: task.runId(), progress: task.progress() },
      notes: [STILL_RUNNING],
    }
  )
}

/** Begins the work and waits for it. To cancel this call is to stop the work; once it has answered, the work goes on. */
export async function beginAndWait(work: Work, seconds: number, call: Call): Promise<Answer> {
  const task = call.session.begin(work)
  const answer = await waitFor(task, seconds, call)
  if (call.signal.aborted) task.stop()
  return answer
}
