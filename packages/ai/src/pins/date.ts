import { plainDigits, type Readings } from './notation.ts'
import { fold } from './pattern.ts'

export interface Moment {
  /** Milliseconds, with a time of no zone taken as UTC. */
  time: number
  /** Moments can be compared only if this is the same: the zone's name, or what the text leaves out. */
  frame: string
}

const LOCALES =
  'en en-GB de de-AT fr es it pt nl sv da nb fi pl cs sk hr hu ro tr el ru uk bg id ar he hi'.split(' ')
const WORD = /[\p{L}\p{M}]+/gu
const TIME =
  /(?<![\d:])T?(\d{1,2}):(\d{2})(?::(\d{2}(?:\.\d+)?))?(?: ?([AaPp])\.? ?[Mm]\b\.?)?(?: ?(?:(Z|UTC|GMT)?([-+−])(\d{1,2}):?(\d{2})?|(Z|UTC|GMT)\b|([A-Z]{2,4}T)\b))?/

let monthNames: Map<string, Map<string, number>> | undefined

/** The month, from 1, that a word names in each language that has it. */
export function monthsNamed(word: string): ReadonlyMap<string, number> | undefined {
  if (monthNames) return monthNames.get(fold(word))
  monthNames = new Map()
  for (const locale of LOCALES) {
    // Some languages inflect a month that follows a day.
    for (const options of [{ month: 'long' }, { month: 'short' }] as const) {
      for (const day of [undefined, 'numeric'] as const) {
        const format = new Intl.DateTimeFormat(locale, {
          ...options,
          day,
          calendar: 'gregory',
          timeZone: 'UTC',
        })
        for (let month = 1; month <= 12; month++) {
          const part = format
            .formatToParts(Date.UTC(2001, month - 1, 15))
            .find(({ type }) => type === 'month')
          const name = fold(part?.value ?? '').match(WORD)?.[0]
          if (name)
            monthNames.set(name, (monthNames.get(name) ?? new Map<string, number>()).set(locale, month))
        }
      }
    }
  }
  return monthsNamed(word)
}

type Day = [year: number, month: number, day: number]

function namedDays(text: string, numbers: string[]): [string, Day][] {
  const year = numbers.find(({ length }) => length === 4)
  const day = numbers.length === 1 ? '1' : numbers.find(({ length }) => length <= 2)
  if (!year || !day) return []
  const named = (text.match(WORD) ?? []).map(monthsNamed).filter((months) => months !== undefined)
  // "mar" is also Tuesday in Spanish, French and Italian. Any other second month makes it a range.
  const [months, second] = named.length === 2 && /^mar\b/i.test(text) ? named.slice(1) : named
  if (!months || second) return []
  return [...months].map(([locale, month]) => [locale, [Number(year), month, Number(day)]])
}

function numericDays(text: string, numbers: string[]): [string, Day][] {
  const [a, b, c] = numbers.map(Number) as Day
  const both = (day: Day): [string, Day][] => [
    ['day first', day],
    ['month first', day],
  ]
  if (/\d{4}(?:[-/]|\. ?| ?[年년] ?)\d\d?(?:[-/]|\. ?| ?[月월] ?)\d/.test(text)) return both([a, b, c])
  const [, separator, digits = ''] = /(?<!\d)\d\d?([-/.]) ?\d\d?\1 ?(\d+)/.exec(text) ?? []
  // Two digits from 50 up leave the century open, and "26-12-31" may start with its year.
  if (digits.length !== 4 && (digits.length !== 2 || c >= 50 || separator === '-')) return []
  const year = digits.length === 2 ? 2000 + c : c
  const dayFirst: [string, Day] = ['day first', [year, b, a]]
  return separator === '.' ? [dayFirst] : [dayFirst, ['month first', [year, a, b]]]
}

function clockOf(match: RegExpExecArray | null): Moment | undefined {
  if (!match) return { time: 0, frame: '' }
  const [, hour, minute, second = 0, half, , sign, zoneHours = 0, zoneMinutes = 0, utc, zone = ''] = match
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) >= 61) return undefined
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour)
  const offset = (sign === '+' ? 1 : -1) * (Number(zoneHours) * 60 + Number(zoneMinutes))
  const time = ((hours * 60 + Number(minute) - offset) * 60 + Number(second)) * 1000
  return { time, frame: sign || utc ? 'UTC' : zone }
}

/** The readings of the one date, date and time, or time in a text. */
export function dateReadings(written: string): Readings<Moment> {
  const whole = plainDigits(written)
  const match = TIME.exec(whole)
  const clock = clockOf(match)
  const text = whole.replace(TIME, ' ')
  const numbers = text.match(/\d+/g) ?? []
  const readings = new Map<string, Moment>()
  if (!clock || numbers.length > 3) return readings
  // In "Jan 2026, 9 PM" the 9 is no day.
  if (/\d ?[ap]\.?m\b/i.test(text)) return readings
  // With a word beside it, as in "Yesterday 9:00", a time alone does not give the order.
  if (match && !text.trim()) return readings.set('time', { ...clock, frame: `${clock.frame} without a date` })

  const days = numbers.length === 3 ? numericDays(text, numbers) : namedDays(text, numbers)
  for (const [notation, [year, month, day]] of days) {
    const date = new Date(Date.UTC(year, month - 1, day))
    if (date.getUTCMonth() === month - 1 && date.getUTCFullYear() === year)
      readings.set(notation, { time: date.getTime() + clock.time, frame: clock.frame })
  }
  return readings
}

export function formatMoment({ time }: Moment): string {
  return new Date(time).toISOString().replace('T00:00:00.000Z', '')
}
