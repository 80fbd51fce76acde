import type { Reading } from './arithmetic.ts'
import { listSome, type PinNode, quote, runsOf } from './nodes.ts'
import { compilePattern, fillIn, fold, TOKEN, type Values } from './pattern.ts'

const DIGITS = /\p{Nd}+(?:[.,'’ ]\p{Nd}+)*/gu

/** Digits in the name of a token stay. */
export function maskDigits(text: string): string {
  return text
    .split(TOKEN)
    .map((piece, index) => (index % 2 === 0 ? piece.replace(DIGITS, '{number}') : `{${piece}}`))
    .join('')
}

/** Without `known`, the pin is being made, and the text that is there is what it will know. */
export function readNoNewText(root: PinNode, known: readonly string[] | undefined, values: Values): Reading {
  const runs = runsOf(root)
  if (runs.length === 0) return { found: [], received: 'no text at all' }
  const keyOf = (text: string): string => fold(maskDigits(text)).replace(/\s/g, '')
  const keys = new Set((known ?? runs).flatMap((text) => [keyOf(text), keyOf(fillIn(text, values))]))
  const fresh = [...new Set(runs)].filter((text) => !keys.has(keyOf(text)))
  if (fresh.length === 0) return { found: [root], received: undefined }
  return { found: [], received: `new text: ${listSome(fresh, quote)}` }
}

function decoded(address: string): string {
  try {
    return decodeURI(address)
  } catch {
    return address
  }
}

/** The path, query and fragment. A browser's own page, such as its error page, has none that a pin can match. */
function addressOf(url: string): string {
  if (!/^(?:https?|file):/.test(url) || !URL.canParse(url)) return url
  const { pathname, search, hash } = new URL(url)
  return pathname + search + hash
}

/** Spaces around the delimiters keep `{word}` to one segment. */
const segmented = (address: string): string => decoded(address).replace(/[/?#&=]/g, ' $& ')

export function readUrl(pattern: string, url: string | undefined, values: Values): Reading {
  if (url === undefined) return { found: [], received: 'no address that was recorded' }
  const address = addressOf(url)
  const segments = new Map([...values].map(([name, value]) => [name, segmented(addressOf(value))]))
  const holds = compilePattern(segmented(pattern), segments)(segmented(address))
  return { found: [], received: holds ? undefined : `the address ${quote(decoded(address))}` }
}

export function readTitle(pattern: string, title: string | undefined, values: Values): Reading {
  if (title === undefined) return { found: [], received: 'no title that was recorded' }
  return {
    found: [],
    received: compilePattern(pattern, values)(title) ? undefined : `the title ${quote(title)}`,
  }
}
