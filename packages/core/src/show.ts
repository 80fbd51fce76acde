import { inspect } from 'node:util'
import { escapeCharacter } from '@proofrun/results'

/** Characters that look like a space or like nothing. */
const INVISIBLE = /(?! )[\p{Z}\p{Cf}]/gu

/** A value on one line, as it would be written in code, with invisible characters as escapes. */
export function show(value: unknown): string {
  const options = { breakLength: Infinity, compact: true, depth: 3, maxStringLength: null }
  return inspect(value, options).replace(INVISIBLE, escapeCharacter)
}

/** A call's arguments. Functions and absent options are left out of the way. */
export function showArguments(args: readonly unknown[]): string {
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1)
  return given.map((arg) => (typeof arg === 'function' ? '…' : show(arg))).join(', ')
}

/** Text as a reader takes it: one kind of space, and nothing of zero width. */
export function normalizeText(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}
