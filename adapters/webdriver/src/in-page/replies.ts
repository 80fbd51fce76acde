import type { DriverFault } from '@proofrun/core'

/** Why an operation gave no value. An `obstacle` may pass, so the driver tries again. */
export interface Objection {
  kind: DriverFault['kind'] | 'obstacle'
  message: string
}

export type Reply<Value> = { value: Value; objection?: undefined } | { objection: Objection }

class Stop extends Error {
  kind: Objection['kind'] = 'other'
}

export const stop = (kind: Objection['kind'], message: string): Error =>
  Object.assign(new Stop(message), { kind })

export async function replyOf<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() }
  } catch (error) {
    const kind = error instanceof Stop ? error.kind : 'other'
    return { objection: { kind, message: error instanceof Error ? error.message : String(error) } }
  }
}
