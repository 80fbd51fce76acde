import { plainDigits, type Readings } from './notation.ts'

/** An exact decimal: `units` divided by ten to the power of `places`. */
export interface Decimal {
  units: bigint
  places: number
}

export const NUMERAL = /(?:(?<![\p{L}\d.,])[.,])?\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*/gu

/** Digits alone, in threes, or in India's twos before a three. */
function notation(group: string, mark: string): RegExp {
  const threes = String.raw`[1-9]\d{0,2}([${group} '’])\d{3}(?:\2\d{3})*`
  const twos = String.raw`[1-9]\d?(?:[${group}]\d{2})+[${group}]\d{3}`
  return new RegExp(String.raw`^(\d*|${threes}|${twos})(?:[${mark}](\d+))?$`)
}

const NOTATIONS = { point: notation(',', '.'), comma: notation('.', ',') }

const CODES = new Set(Intl.supportedValuesOf('currency'))
const CURRENCY =
  /(?:(?<!\p{L})[A-Z]{1,2})?\p{Sc}|(?<!\p{L})(?:[A-Z]{3}|kr\.?|zł|Kč|Ft|lei|Rs\.?|Fr\.|円|元)(?!\p{L})/gu
const isCurrency = (sign: string): boolean => !/^[A-Z]{3}$/.test(sign) || CODES.has(sign)

/** Words after a number that change its size, so that it cannot be set against a number without them. */
const SCALE =
  /^(?:%|‰|[kmbt]|bn|mn|mio|mrd|thousand|[mb]illion|lakh|crore|万|億|[kmgt]i?b|[mk]?g|lb|oz|[mck]m|m?l|m?s|sec|min|h|hr|second|minute|hour|day|week|month|year)$/

/** The signs that a number may have, going by the text around it with each currency as "¤". */
function signsOf(before: string, after: string, parentheses: boolean): bigint[] {
  if (parentheses && /\( ?(?:¤ ?)?$/.test(before) && /^ ?(?:[¤%] ?)?\)/.test(after)) {
    if (!/\p{L}/u.test(before + after)) return [-1n]
    // "Cart (3)" is a count, but "Discount ($5)" may be a debit or an aside.
    return `${before}${after}`.includes('¤') ? [1n, -1n] : [1n]
  }
  // A hyphen after a letter joins words, as in "SKU-12".
  if (/(?:^[-–—] ?|− ?|[^\p{L}][-–])(?:¤ ?)?$|^¤ ?[-–] $/u.test(before)) return [-1n]
  if (/^ ?(?:¤ ?)?[-−](?: ?¤)?$/.test(after)) return [-1n]
  // "Discount - $5" has a minus or a dash.
  return parentheses && /[-–] (?:¤ ?)?$/.test(before) ? [1n, -1n] : [1n]
}

export interface Amount extends Decimal {
  currency: string
  /** The word after it, in the singular. */
  unit: string
  /** `unit`, if that is one such as "k" or "MB". */
  scale: string
}

/** The readings of the one number in a text. With `accounting`, "(5.00)" is negative. */
export function numberReadings(written: string, accounting = true): Readings<Amount> {
  const text = plainDigits(written)
  const readings = new Map<string, Amount>()
  const [match, other] = text.matchAll(NUMERAL)
  if (!match || other) return readings

  let currency = ''
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)].map(
    (side) => side.replace(CURRENCY, (sign) => (isCurrency(sign) ? ((currency ||= sign), '¤') : sign)),
  ) as [string, string]
  const unit = (/^ ?([%‰]|\p{L}+)/u.exec(after)?.[1] ?? '').toLowerCase().replace(/(?<=..)s$/, '')
  const labels = { currency, unit, scale: SCALE.test(unit) ? unit : '' }

  const signs = signsOf(before, after, accounting)
  for (const [name, pattern] of Object.entries(NOTATIONS)) {
    const [, whole, , fraction = ''] = pattern.exec(match[0]) ?? []
    if (whole === undefined) continue
    const units = BigInt(whole.replace(/\D/g, '') + fraction)
    for (const sign of signs) {
      // Both signs have a notation of their own, which no text with one sign shares.
      const key = signs.length === 1 ? name : `${name} ${sign}`
      readings.set(key, { units: sign * units, places: fraction.length, ...labels })
    }
  }
  return readings
}

export function add(a: Decimal, b: Decimal): Decimal {
  const places = Math.max(a.places, b.places)
  const scaled = (each: Decimal): bigint => each.units * 10n ** BigInt(places - each.places)
  return { units: scaled(a) + scaled(b), places }
}

export function compare(a: Decimal, b: Decimal): number {
  return Math.sign(Number(add(a, { units: -b.units, places: b.places }).units))
}

export function formatDecimal({ units, places }: Decimal): string {
  const digits = String(units < 0n ? -units : units).padStart(places + 1, '0')
  const point = digits.length - places
  return `${units < 0n ? '-' : ''}${digits.slice(0, point)}${places > 0 ? '.' : ''}${digits.slice(point)}`
}
