import { dateReadings, formatMoment, monthsNamed } from './date.ts'
import { LIMITS } from './limits.ts'
import { descendantsOf, outermost, type PinNode } from './nodes.ts'
import { plainDigits } from './notation.ts'
import { formatDecimal, NUMERAL, numberReadings } from './number.ts'
import { matchesOf, stringsOf, WORDS, wordsOf } from './parts.ts'
import { compilePattern, fold, TOKEN } from './pattern.ts'
import type { Pin } from './types.ts'

export const QUOTED =
  /"([^"]+)"|“([^“”]+)”|„([^„“”]+)[“”]|«([^«»]+)»|「([^「」]+)」|`([^`]+)`|(?<![\p{L}\d])['‘]((?:[^'‘’]|(?<=\p{L})['’](?=\p{L}))+)['’](?![\p{L}\d])/gu
export const DATE =
  /(?<!\d)(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?(?:st|nd|rd|th|\.)? (?:of )?\p{L}{3,12}\.?,? \d{4}|(?<!\p{L})\p{L}{3,12}\.? \d\d?(?:st|nd|rd|th)?,? \d{4})(?!\d)/gu
const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
/** "One" as a pronoun states no number. */
const NUMBER_WORD = new RegExp(
  String.raw`\b(?:(${TENS.join('|')})(?:[- ](${SMALL.slice(1, 10).join('|')}))?|(?!(?<=\b(?:no|the|this|that|each|every|which|last|first|next) )one|one (?:of|another))(${SMALL.join('|')}))\b`,
  'gi',
)
const LONGEST_NAME = 12
const OPENERS = /^(?:the|an?|all|no|none|every|each|only|both|there|it|in|on|at|after|before)$/i

/** The numbers that a text spells out, each as written and in digits. */
export function spelledNumbers(text: string): { text: string; size: string }[] {
  return Array.from(text.matchAll(NUMBER_WORD), ([written, tens, ones = 'zero', small]) => ({
    text: written,
    size: String((tens ? 20 + 10 * TENS.indexOf(fold(tens)) : 0) + SMALL.indexOf(fold(small ?? ones))),
  }))
}

/** The claim less what it quotes, with a mark that keeps the words on either side apart. */
export const unquoted = (claim: string): string => claim.replace(TOKEN, '…').replace(QUOTED, '…')

const sizesOf = (numeral: string): string[] =>
  [...numberReadings(numeral).values()].map((value) => String(Number(formatDecimal(value))))
export const daysOf = (text: string): string[] =>
  text.length > LIMITS.valueLength
    ? []
    : [...dateReadings(text).values()].map((moment) => formatMoment(moment).slice(0, 10))

/** Words of the claim that are all of some node's text, and that the claim uses as a name or a value. */
export function namesIn(claim: string, root: PinNode): string[] {
  const nodes = descendantsOf(root).filter(({ role, text }) => role === 'text' && text.length <= claim.length)
  const texts = new Set(nodes.map(({ text }) => wordsOf(text)))
  const isLabel = ({ role, state }: PinNode): boolean =>
    role === 'columnheader' || role === 'navigation' || (role === 'heading' && state.level === 1)
  const labels = outermost(descendantsOf(root).filter(isLabel)).flatMap(descendantsOf)
  const labelTexts = new Set(labels.filter(({ role }) => role === 'text').map(({ text }) => wordsOf(text)))

  const words = [...claim.matchAll(WORDS)]
  const names: string[] = []
  for (let at = 0; at < words.length; at++) {
    const { 0: first, index } = words[at]!
    const phrases = words
      .slice(at, at + LONGEST_NAME)
      .map((last) => claim.slice(index, last.index + last[0].length))
    const more = phrases.findLastIndex((phrase) => !phrase.includes('…') && texts.has(wordsOf(phrase)))
    if (more < 0) continue
    // Any first word has a capital: in "Order #1003 is refunded", "Order" is no name.
    const isCommon =
      at === 0 &&
      more === 0 &&
      (OPENERS.test(first) || labelTexts.has(wordsOf(first)) || /^ [#\d…]/.test(claim.slice(first.length)))
    const isValue =
      /^(?:is|are|was|were|as|says|reads|now|still)$/.test(words[at - 1]?.[0] ?? '') && /^\p{L}/u.test(first)
    if (isCommon || !(isValue || /^\p{Lu}/u.test(first))) continue
    names.push(phrases[more]!)
    at += more
  }
  return names
}

/** The first thing that the claim states and the pin leaves out, such as `the number 3`. */
export function missingFact(
  pin: Pin,
  claim: string,
  root: PinNode,
): { kind: string; text: string } | undefined {
  const strings = stringsOf(pin).map((text) => plainDigits(text.replace(TOKEN, '…')))
  const spelled = strings.map(wordsOf)
  const says = (text: string): boolean =>
    wordsOf(text).trim()
      ? spelled.some((words) => words.includes(wordsOf(plainDigits(text))))
      : strings.some((each) => fold(each).includes(fold(text.trim())))

  for (const match of claim.matchAll(QUOTED)) {
    const text = match.slice(1).find(Boolean)!
    if (!text.split(TOKEN).every((piece, at) => at % 2 === 1 || !piece.trim() || says(piece)))
      return { kind: 'text', text }
  }

  let rest = plainDigits(unquoted(claim))
  const name = namesIn(rest, root).find((each) => !says(each))
  if (name) return { kind: 'name', text: name }

  const days = new Set(strings.flatMap((text) => [text, ...(text.match(DATE) ?? [])]).flatMap(daysOf))
  for (const text of rest.match(DATE) ?? []) {
    if (daysOf(text).length === 0) continue
    if (!says(text) && !daysOf(text).some((day) => days.has(day))) return { kind: 'date', text }
    rest = rest.replace(text, '…')
  }
  const month = /\d\d?(?:st|nd|rd|th)? (\p{Lu}\p{L}+)|(\p{Lu}\p{L}+) \d/u.exec(rest)?.slice(1).find(Boolean)
  if (month && monthsNamed(month)?.has('en') && days.size === 0 && !says(month) && !says(month.slice(0, 3)))
    return { kind: 'month', text: month }

  const shown = new Set(strings.flatMap((text) => text.match(NUMERAL) ?? []).flatMap(sizesOf))
  const lengths = pin.flatMap((clause) => ('are' in clause ? clause.are.length : []))
  const counts = pin.flatMap((clause) =>
    'count' in clause && typeof clause.count === 'number' ? clause.count : [],
  )
  const levels = pin.flatMap(matchesOf).flatMap(({ state }) => state?.level ?? [])
  // Most clauses count to 0 or 1, which does not make up for a `{number}` where the page shows that number.
  const isLeftOpen = (size: number): boolean =>
    size <= 1 &&
    stringsOf(pin)
      .filter((text) => text.includes('{number}'))
      .map((text) => compilePattern(text.replaceAll('{number}', String(size)), new Map()))
      .some((matches) => descendantsOf(root).some(({ span }) => matches(span)))
  const sizes = [...new Set([...lengths, ...counts, ...levels])]
  const counted = new Set(sizes.filter((size) => !isLeftOpen(size)).map(String))

  for (const { 0: text, index } of rest.matchAll(NUMERAL)) {
    const [before, after] = [
      rest.slice(Math.max(0, index - 1), index),
      rest.slice(index + text.length, index + text.length + 3),
    ]
    if (/^(?:st|nd|rd|th)\b/.test(after) && lengths.some((length) => length >= Number(text))) continue
    // A price, a share or an id is text on the page, and never how many nodes there are.
    const isText = /[\p{Sc}#]/u.test(before) || /^ ?[\p{Sc}%]/u.test(after)
    const isThere =
      says(text) || sizesOf(text).some((size) => shown.has(size) || (!isText && counted.has(size)))
    if (!isThere) return { kind: 'number', text }
  }
  for (const { text, size } of spelledNumbers(rest)) {
    if (!says(text) && !shown.has(size) && !counted.has(size)) return { kind: 'number', text }
  }
  return undefined
}
