import { type PinEntry, pinsFilesIn, readPins } from '../pins/file.ts'
import { parsePin } from '../pins/schema.ts'
import { describePin } from '../pins/sentence.ts'

/** An entry of a pins file, for a person to read. */
export interface ListedPin extends Pick<
  PinEntry,
  'test' | 'claim' | 'scope' | 'occurrence' | 'variant' | 'pin' | 'alerts'
> {
  /** The pins file, relative to the project root. */
  file: string
  /** One for each clause. */
  sentences: string[]
  /** Why it cannot be replayed. */
  invalid?: string
}

export function listedPin(file: string, entry: PinEntry): ListedPin {
  const { test, claim, scope, occurrence, variant, pin, alerts } = entry
  const parsed = parsePin(pin)
  const reading =
    typeof parsed === 'string' ? { sentences: [], invalid: parsed } : { sentences: describePin(parsed) }
  return { file, test, claim, scope, occurrence, variant, pin, alerts, ...reading }
}

export async function listPins(root: string): Promise<ListedPin[]> {
  return (await pinsFilesIn(root)).flatMap((file) =>
    readPins(root, file).map((entry) => listedPin(file, entry)),
  )
}
