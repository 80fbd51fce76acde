import type { Pin, PinClause, PinMatch, PinQuery } from './types.ts'

const STRING_KEYS = new Set(['name', 'text', 'has', 'column', 'url', 'title'])

/** A copy of a pin, with each string that is matched against the page replaced. */
export function mapStrings(pin: Pin, replace: (text: string) => string): Pin {
  const revive = (key: string, value: unknown): unknown =>
    typeof value === 'string' && STRING_KEYS.has(key) ? replace(value) : value
  return JSON.parse(JSON.stringify(pin), revive) as Pin
}

export function stringsOf(pin: Pin): string[] {
  const strings: string[] = []
  mapStrings(pin, (text) => (strings.push(text), text))
  return strings
}

function withNested(query: PinQuery | undefined): PinQuery[] {
  return query ? [query, ...withNested(query.within), ...withNested(query.near)] : []
}

/** Every query and match of a clause, however deep. */
export function matchesOf(clause: PinClause): PinMatch[] {
  const parts: unknown[] = Object.values(clause).flat()
  return parts.filter((part): part is PinQuery => typeof part === 'object').flatMap(withNested)
}

export const isAbsence = (clause: PinClause): boolean => 'count' in clause && clause.count === 0

/** Words and numbers between single spaces, so that `includes` finds whole words only. */
export function wordsOf(text: string): string {
  const words = text.normalize('NFC').toLowerCase().match(WORDS) ?? []
  return ` ${words.join(' ')} `
}

/** Scripts with no spaces between words count each character as one. */
export const WORDS =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{Nd}+(?:[.,]\p{Nd}+)*|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+/gu
