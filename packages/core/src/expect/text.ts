import { types } from 'node:util'
import { usageError } from '@proofrun/results'
import type { TextMatch } from '../browser/types/options.ts'
import { normalizeText, show } from '../show.ts'

export interface TextRules {
  ignoreCase?: boolean
  /** A part of the text is enough. */
  part?: boolean
  /** Whitespace counts, as it does in a value or an attribute. */
  verbatim?: boolean
}

export function matchesText(
  received: string,
  expected: TextMatch,
  { ignoreCase, part, verbatim }: TextRules = {},
): boolean {
  if (types.isRegExp(expected)) {
    const flags =
      expected.flags.replace(ignoreCase === undefined ? /[gy]/g : /[giy]/g, '') + (ignoreCase ? 'i' : '')
    const pattern = new RegExp(expected.source, flags)
    return pattern.test(received) || (!verbatim && pattern.test(normalizeText(received)))
  }
  const fold = (text: string): string => {
    const spaced = verbatim ? text : normalizeText(text)
    return ignoreCase ? spaced.toLowerCase() : spaced
  }
  return part ? fold(received).includes(fold(expected)) : fold(received) === fold(expected)
}

/** Whether each expected item has a received one, in order. With `whole`, nothing may lie between them. */
export function matchesList<Received, Expected>(
  received: readonly Received[],
  expected: readonly Expected[],
  whole: boolean,
  matches: (received: Received, expected: Expected) => boolean,
): boolean {
  if (whole && received.length !== expected.length) return false
  let next = 0
  for (const item of received) if (next < expected.length && matches(item, expected[next]!)) next++
  return next === expected.length
}

/** Refuses an expected value that could never match, and that `.not` would therefore always pass. */
export function requireText(expected: unknown): void {
  if (typeof expected === 'string' || types.isRegExp(expected)) return
  throw usageError(
    `The expected value must be a string or a regular expression, but it is ${show(expected)}.`,
  )
}
