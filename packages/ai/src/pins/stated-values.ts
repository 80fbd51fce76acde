// The values that a request in words states, and whether a test's texts keep them.
import { escapeRegExp } from '@proofrun/core'
import { DATE, daysOf, QUOTED, spelledNumbers } from './facts.ts'
import { plainDigits } from './notation.ts'
import { type Amount, formatDecimal, NUMERAL, numberReadings } from './number.ts'
import { fold } from './pattern.ts'

/** Values that only their own spelling keeps. */
const SPELLED = new RegExp(
  [
    /(?<![\p{L}\d.+_-])[\p{L}\d.+_-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/u,
    /(?<![^\s(])\/[\w-](?:[\w\-./?=&%]*\w)?/u,
    /(?<![\d:])\d\d?:\d\d(?::\d\d)?(?![\d:]\d)/u,
    // Codes such as SAVE10 and AB-1234, then telephone and version numbers.
    /(?<![\p{L}\d-])(?:\p{Lu}{2,}-?|\p{Lu}-)\d[\p{Lu}\d]*(?:-[\p{Lu}\d]+)*(?![\p{L}\d])/u,
    /(?<![\d-])\d+(?:-\d+){2,}|(?<![\d.])\d+\.\d\d?(?:\.\d+)+/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
)
/** Not the digits of a word, as in "e2e" and "h1", nor an ordinal. */
const AMOUNT = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?<![^\s(:=])[-−])?(?:\p{Sc} ?[-−]?)?(?:${NUMERAL.source})(?!\d|(?:st|nd|rd|th)\b)(?: ?(?:%|\p{Sc}(?! ?\d)))?`,
  'gu',
)
const LIST_NUMBER = /^[^\S\n]*(?:step )?\d\d?[.):](?= )/gim
const ADDRESS = /(?:https?:\/\/|\blocalhost(?=:\d))[^\s<>]*[\w/]/g
/** A reference to the tracker, which is not in the app. */
const ISSUE = /\b(?:issue|bug|PR|pull request|fixes|closes|resolves) #\d+/gi
const DURATION = new RegExp(
  String.raw`(?<![\p{L}\d.,-])(?:(${NUMERAL.source})[ -]?|([a-z]{3,9}(?:-[a-z]{3,5})?)[ -])(ms|millisecond|s|sec|second|min|minute|hour)s?\b`,
  'giu',
)
const MILLISECONDS = { ms: 1, mil: 1, s: 1000, sec: 1000, min: 60_000, hou: 3_600_000 }
/** Elsewhere "one" is an article: "add one teapot" takes a click, and no number. */
const COUNTED_ONE =
  /\b(?:exactly|shows?|lists?|has|have|contains?|holds?|sees?|is|are|be) (?:only |just )?one\b/i

const plain = (text: string): string =>
  fold(plainDigits(text)).replaceAll(/[‘’]/g, "'").replaceAll(/\s+/g, ' ').trim()
const amountsOf = (text: string): Amount[] => [...numberReadings(text, false).values()]
const sizeOf = (amount: Amount): string => formatDecimal(amount).replace(/\.0+$|(\.\d*[1-9])0+$/, '$1')

/** "$42" is not in "$420" or "$42.50", nor "pot" in "spot". */
function containsWhole(text: string, part: string): boolean {
  const edge = (character: string, guard: string): string =>
    /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u.test(character) ? guard : ''
  const before = edge(part[0]!, String.raw`(?<![\p{L}\d]|\d[.,](?=\d))`)
  const after = edge(part.at(-1)!, String.raw`(?![\p{L}\d]|(?<=\d)[.,]\d)`)
  return text.includes(part) && new RegExp(before + escapeRegExp(part) + after, 'u').test(text)
}

/** A test opens an address by its path, since the environment gives the host. */
function holdsPathOf(text: string, address: string): boolean {
  const [, path] = /^(?:https?:\/\/|localhost:)[^\s/?#]+(\S*?)\/?$/.exec(address) ?? []
  if (path === undefined) return false
  const paths = text.match(/(?<![^\s(`"'])\/[^\s)`"']*/g) ?? []
  return paths.some(
    (each) => path === '' || (each.startsWith(path) && /^\/?(?:[?#&]|[.,]?$)/.test(each.slice(path.length))),
  )
}

/** The values of `request`, and those of `listed`, that none of `texts` holds. `timeLimits` keep only durations. */
export function droppedValues(
  request: string,
  listed: string[],
  texts: string[],
  timeLimits: string[] = [],
): string[] {
  const all = texts.map(plain).join('\n')
  const days = new Set((all.match(DATE) ?? []).flatMap(daysOf))
  const currencies = new Map<string, Set<string>>()
  // The parts of a date, a time or a code are no numbers of their own.
  const numeric = plainDigits(texts.join('\n'))
    .replace(DATE, (text) => (daysOf(text).length > 0 ? '…' : text))
    .replace(SPELLED, (text) => (text.includes('/') ? text : '…'))
  const spelled = spelledNumbers(numeric).map(({ size }) => size)
  for (const amount of [...(numeric.match(AMOUNT) ?? []), ...spelled].flatMap(amountsOf))
    currencies.set(sizeOf(amount), (currencies.get(sizeOf(amount)) ?? new Set()).add(amount.currency))

  const hasText = (text: string): boolean => plain(text) === '' || containsWhole(all, plain(text))
  const hasDay = (text: string): boolean => daysOf(text).some((day) => days.has(day))
  // A bare number keeps a price, which a helper may format. Another currency does not.
  const hasAmount = (text: string): boolean =>
    amountsOf(text).some((amount) => {
      const seen = currencies.get(sizeOf(amount))
      return !!seen && (amount.currency === '' || seen.has('') || seen.has(amount.currency))
    })
  const hasValue = (text: string): boolean => {
    const digits = plainDigits(text.trim())
    if (digits.match(DATE)?.[0] === digits && daysOf(digits).length > 0)
      return hasText(text) || hasDay(digits)
    // With a leading zero it is a code, such as a postcode.
    const isAmount =
      digits.match(AMOUNT)?.[0] === digits && !/^0\d/.test(digits) && amountsOf(digits).length > 0
    return isAmount ? hasAmount(digits) : hasText(text) || holdsPathOf(all, plain(text))
  }
  const lessKeptDuration = (text: string, digits: string | undefined, word: string, unit: string): string => {
    const factor = MILLISECONDS[fold(unit).slice(0, 3) as keyof typeof MILLISECONDS]
    const sizes = digits ? amountsOf(digits).map(sizeOf) : spelledNumbers(word).map(({ size }) => size)
    const isKept = sizes
      .flatMap((size) => [size, String(Math.round(Number(size) * factor))])
      .some((size) => timeLimits.includes(size) || currencies.has(size))
    return isKept ? '…' : text
  }

  const stated = [...listed]
  const take = (text: string): string => (stated.push(text), '…')
  const rest = plainDigits(
    request.replace(LIST_NUMBER, '').replace(QUOTED, (quoted) => take(quoted.slice(1, -1))),
  )
    .replace(ADDRESS, take)
    .replace(ISSUE, '…')
    .replace(DATE, (text) => (daysOf(text).length > 0 ? take(text) : text))
    .replace(SPELLED, take)
    .replace(DURATION, lessKeptDuration)
    .replace(AMOUNT, take)
  const words = spelledNumbers(rest.replaceAll(/\b\w+ (?:more |new )?(?:e2e |end-to-end )?tests?\b/gi, '…'))
  const countsOne = COUNTED_ONE.test(rest)
  const dropped = [
    ...stated.filter((text) => !hasValue(text)),
    ...words.filter(({ size }) => (size !== '1' || countsOne) && !hasAmount(size)).map(({ text }) => text),
  ]
  return [...new Set(dropped)]
}
