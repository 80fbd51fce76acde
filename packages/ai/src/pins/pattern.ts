import { escapeRegExp, normalizeText } from '@proofrun/core'

/** What each `{name}` of a pin stands for, apart from `{number}` and `{word}`. */
export type Values = ReadonlyMap<string, string>

const TOKEN = /\{([A-Za-z_][\w-]*)\}/g

/** One character of a pattern, or one token that varies. */
interface Atom {
  source: string
  kind: 'digit' | 'word' | 'other'
}

export const VOLATILE: ReadonlyMap<string, Atom> = new Map([
  ['number', { source: String.raw`[-+−]?\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*`, kind: 'digit' }],
  ['word', { source: String.raw`\S+`, kind: 'word' }],
])

const fold = (text: string): string => text.normalize('NFC').toLowerCase()

function atomsOf(pattern: string, values: Values): (Atom | ' ')[] {
  const literal = (text: string): (Atom | ' ')[] =>
    Array.from(fold(text)).flatMap((character): (Atom | ' ')[] => {
      if (normalizeText(`a${character}a`) === 'aa') return []
      if (/\s/.test(character)) return [' ']
      return [{ source: escapeRegExp(character), kind: /\d/.test(character) ? 'digit' : 'other' }]
    })
  // `split` puts the name of each token between the texts around it.
  return pattern
    .split(TOKEN)
    .flatMap((piece, index) =>
      index % 2 === 0 ? literal(piece) : (VOLATILE.get(piece) ?? literal(values.get(piece) ?? `{${piece}}`)),
    )
}

/** Space is ignored except where it is all that parts two things: "1 2" is not "12". */
function gapBetween(before: Atom, after: Atom, spaced: boolean): string {
  const parts =
    [before.kind, after.kind].includes('word') || (before.kind === 'digit' && after.kind === 'digit')
  return !parts ? ' ?' : spaced ? ' ' : ''
}

/** A test of a node's text against one string of a pin. With `part`, a part of the text is enough. */
export function compilePattern(pattern: string, values: Values, part = false): (text: string) => boolean {
  let source = ''
  let previous: Atom | undefined
  let spaced = false
  for (const atom of atomsOf(pattern, values)) {
    if (atom !== ' ') {
      source += (previous ? gapBetween(previous, atom, spaced) : '') + atom.source
      previous = atom
    }
    spaced = atom === ' '
  }
  const expression = new RegExp(part && source ? source : `^${source}$`)
  return (text) => expression.test(fold(normalizeText(text)))
}

/** Puts each value in the place of its `{name}`. Other braces stay. */
export function fillIn(template: string, values: Values): string {
  return template.replace(TOKEN, (token, name: string) => values.get(name) ?? token)
}

/** The first `{name}` of a pin that stands for nothing. A claim may hold one that it means literally. */
export function unknownToken(pin: unknown, claim: string, values: Values): string | undefined {
  return [...JSON.stringify(pin).matchAll(TOKEN)].find(
    ([token, name]) => !VOLATILE.has(name!) && !values.has(name!) && !claim.includes(token),
  )?.[0]
}
