import { LIMITS } from './limits.ts'
import { quote } from './nodes.ts'
import { Unresolved } from './query.ts'

/** What a text means under each notation that it fits. */
export type Readings<Value> = ReadonlyMap<string, Value>

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code))

/** Unicode keeps the digits of each script in a row, from zero. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!
  let zero = code
  while (isDigit(zero - 1)) zero--
  return String((code - zero) % 10)
}

/** With ASCII digits and separators, and without the marks that set the direction of writing. */
export function plainDigits(text: string): string {
  return text
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll('\u066b', '.')
    .replaceAll('\u066c', "'")
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s/g, ' ')
}

/**
 * The one value of each text. A text with several takes the notation that all the texts fit, so
 * "1,234" beside "12.50" is in the thousands.
 */
export function settle<Value>(
  texts: readonly string[],
  noun: string,
  readingsOf: (text: string) => Readings<Value>,
  describe: (value: Value) => string,
): Value[] {
  const all = texts.map((text) => {
    const readings = text.length > LIMITS.valueLength ? undefined : readingsOf(text)
    if (!readings?.size) throw new Unresolved(`${quote(text)}, which is not one ${noun}`)
    return readings
  })
  const shared = [...all[0]!.keys()].filter((notation) => all.every((readings) => readings.has(notation)))
  return all.map((readings, at) => {
    const values =
      shared.length > 0 ? shared.map((notation) => readings.get(notation)!) : [...readings.values()]
    const ways = new Set([...new Set(values)].map(describe))
    if (ways.size === 1) return values[0]!
    throw new Unresolved(
      `${quote(texts[at]!)}, which can be read two ways (${[...ways].join(' or ')}), and no ${noun} read with it settles which`,
    )
  })
}
