import { abortable, LATE, type Waiting, within } from '@proofrun/core'
import { Fault } from './fault.ts'

/** Settles as `work` does, within a command's time and until its signal. */
export async function bounded<Value>(
  work: Promise<Value>,
  { timeout, signal }: Waiting = {},
): Promise<Value> {
  const stoppable = signal ? abortable(work, signal) : work
  const value = await (timeout ? within(timeout, stoppable) : stoppable)
  if (value === LATE) throw new Fault('timeout', `Timeout ${timeout} ms exceeded.`)
  return value
}
