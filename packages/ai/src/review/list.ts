import { describeAct, parseAct } from '../act/pinned.ts'
import { type PinEntry, pinsFilesIn, readActs, readPins } from '../pins/file.ts'
import { parsePin } from '../pins/schema.ts'
import { describePin } from '../pins/sentence.ts'

/** An entry of a pins file, for a person to read. */
export interface ListedPin extends Pick<
  PinEntry,
  'test' | 'claim' | 'scope' | 'occurrence' | 'variant' | 'target' | 'pin' | 'alerts'
> {
  /** The pins file, relative to the project root. */
  file: string
  /** Set for the pin of an `ai.act`, whose `claim` is the instruction. */
  kind?: 'act'
  /** One for each clause or action. */
  sentences: string[]
  /** Why it cannot be replayed. */
  invalid?: string
}

export function listedPin(file: string, entry: PinEntry): ListedPin {
  const { test, claim, scope, occurrence, variant, target, pin, alerts } = entry
  const parsed = parsePin(pin)
  const reading =
    typeof parsed === 'string' ? { sentences: [], invalid: parsed } : { sentences: describePin(parsed) }
  return { file, test, claim, scope, occurrence, variant, target, pin, alerts, ...reading }
}

export function listedAct(
  file: string,
  { test, claim, scope, occurrence, variant, target, pin }: PinEntry,
): ListedPin {
  const parsed = parseAct(pin)
  const reading =
    typeof parsed === 'string' ? { sentences: [], invalid: parsed } : { sentences: describeAct(parsed) }
  return { file, kind: 'act', test, claim, scope, occurrence, variant, target, pin, ...reading }
}

/** A test's acts come before its checks. */
function byTest(pins: ListedPin[]): ListedPin[] {
  const tests = [...new Set(pins.map(({ test }) => test))]
  const places = new Map(tests.map((test, index) => [test, index]))
  return pins.toSorted((a, b) => places.get(a.test)! - places.get(b.test)!)
}

export async function listPins(root: string): Promise<ListedPin[]> {
  return (await pinsFilesIn(root)).flatMap((file) =>
    byTest([
      ...readActs(root, file).map((entry) => listedAct(file, entry)),
      ...readPins(root, file).map((entry) => listedPin(file, entry)),
    ]),
  )
}
