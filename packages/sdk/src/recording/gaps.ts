import { firstLine, type Gap, messageOf, type RecordingKind } from '@proofrun/results'

const OPT_IN = 'To keep it with nothing masked, set recordSecrets: true in the config.'

/** Thrown where a recording cannot be made or kept. It becomes a gap, never a failure of the test. */
export class Missing extends Error {
  readonly reason: string

  constructor(reason: string, message: string) {
    super(message)
    this.reason = reason
  }
}

export const withheld = (kind: RecordingKind, why: string): Missing =>
  new Missing('withheld', `The ${kind} was withheld, because ${why}. ${OPT_IN}`)

export const unsupported = (kind: RecordingKind): Missing =>
  new Missing('unsupported', `No ${kind} was kept, because this browser's driver cannot record one.`)

export function gapOf(kind: RecordingKind, error: unknown): Gap {
  return error instanceof Missing
    ? { kind, reason: error.reason, message: error.message }
    : { kind, reason: 'failed', message: `No ${kind} was kept: ${firstLine(messageOf(error))}` }
}
