import { escapeRegExp, normalizeText } from '@proofrun/core'
import { mapStrings, wordsOf } from './parts.ts'
import { fold, TOKEN, type Values } from './pattern.ts'
import type { Pin } from './types.ts'

/** A shorter value that the claim does not use is more likely to be on the page by chance. */
const DISTINCTIVE_LENGTH = 4

/** A function that writes `{name}` where a text spells out that value as whole words or a whole number. */
export function tokenizer(claim: string, values: Values): (text: string) => string {
  const stated = wordsOf(claim.replace(TOKEN, ' '))
  const isClaimed = (name: string): boolean => claim.includes(`{${name}}`)
  const names = new Map<string, string[]>()
  for (const [name, value] of values) {
    const text = fold(normalizeText(value))
    if (text && (isClaimed(name) || text.length >= DISTINCTIVE_LENGTH) && !stated.includes(wordsOf(text)))
      names.set(text, [...(names.get(text) ?? []), name])
  }
  if (names.size === 0) return (text) => text

  const sources = [...names.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((text) => {
      const before = /^\d/.test(text)
        ? String.raw`(?<![\p{L}\d]|\d[.,])`
        : /^\p{L}/u.test(text)
          ? String.raw`(?<![\p{L}\d])`
          : ''
      const after = /[\p{L}\d]$/u.test(text) ? String.raw`(?![\p{L}\d]|(?<=\d)[.,]\d)` : ''
      return before + escapeRegExp(text) + after
    })
  const spelled = new RegExp([TOKEN.source, ...sources].join('|'), 'giu')
  return (text) =>
    text.replace(spelled, (found) => {
      const all = names.get(fold(found)) ?? []
      const fitting = all.some(isClaimed) ? all.filter(isClaimed) : all
      // Of two equal values, only the author knows which is meant.
      return fitting.length === 1 ? `{${fitting[0]}}` : found
    })
}

/** The `{names}` of a claim that a pin does not use. */
export function unusedNames(pin: Pin, claim: string, values: Values): string[] {
  const json = JSON.stringify(pin)
  return [...values.keys()].filter((name) => claim.includes(`{${name}}`) && !json.includes(`{${name}}`))
}

/** A copy of the pin that follows the check's values, where it had spelled out today's. */
export function withTokens(pin: Pin, claim: string, values: Values): Pin {
  const copy = mapStrings(pin, tokenizer(claim, values))
  const unused = unusedNames(copy, claim, values)
  for (const clause of copy) {
    if (!('count' in clause) || typeof clause.count !== 'number') continue
    const count = String(clause.count)
    const [name, other] = unused.filter((each) => values.get(each) === count)
    if (name && !other) clause.count = `{${name}}`
  }
  return copy
}
