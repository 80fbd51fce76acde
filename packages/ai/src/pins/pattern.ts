import { normalizeText } from '@proofrun/core'
import { Automaton } from './automaton.ts'

/** What each `{name}` of a pin stands for, apart from `{number}` and `{word}`. */
export type Values = ReadonlyMap<string, string>

/** A stretch of folded text. Nested nodes share one strand, so no text is copied for each ancestor. */
export interface Span {
  strand: { text: string }
  start: number
  end: number
}

export const TOKEN = /\{([A-Za-z_][\w-]*)\}/g

/** One character of a pattern, or one token that varies. */
interface Atom {
  /** Adds its states after `from`, and returns the last. */
  append: (automaton: Automaton, from: number) => number
  kind: 'digit' | 'word' | 'other'
}

const oneOf = (units: string) => (unit: string) => units.includes(unit)
const isDigit = oneOf('0123456789')
const isSpace = oneOf(' ')

function optional(automaton: Automaton, from: number, accepts: (unit: string) => boolean): number {
  return automaton.link(from, undefined, automaton.link(from, accepts))
}

function repeated(automaton: Automaton, from: number, accepts: (unit: string) => boolean): number {
  const state = automaton.link(from, accepts)
  return automaton.link(state, accepts, state)
}

/** A sign, digits, then any of: a point or comma with digits, a space or apostrophe with three. */
function appendNumber(automaton: Automaton, from: number): number {
  const digits = repeated(automaton, optional(automaton, from, oneOf('-+−')), isDigit)
  const end = automaton.link(digits)
  automaton.link(automaton.link(end, oneOf('.,')), isDigit, digits)
  const group = automaton.link(end, oneOf(" '’"))
  return automaton.link(automaton.link(automaton.link(group, isDigit), isDigit), isDigit, end)
}

export const VOLATILE: ReadonlyMap<string, Atom> = new Map<string, Atom>([
  ['number', { append: appendNumber, kind: 'digit' }],
  ['word', { append: (automaton, from) => repeated(automaton, from, (unit) => unit !== ' '), kind: 'word' }],
])

export const fold = (text: string): string => text.normalize('NFC').toLowerCase()

function literal(text: string): (Atom | ' ')[] {
  // The dots keep a space at either end, which may part this text from a token.
  return Array.from(fold(normalizeText(`.${text}.`).slice(1, -1)), (character): Atom | ' ' => {
    if (character === ' ') return character
    const append: Atom['append'] = (automaton, from) =>
      character.split('').reduce((state, unit) => automaton.link(state, oneOf(unit)), from)
    return { append, kind: isDigit(character) ? 'digit' : 'other' }
  })
}

function atomsOf(pattern: string, values: Values): (Atom | ' ')[] {
  // `split` puts the name of each token between the texts around it.
  return pattern
    .split(TOKEN)
    .flatMap((piece, index) =>
      index % 2 === 0 ? literal(piece) : (VOLATILE.get(piece) ?? literal(values.get(piece) ?? `{${piece}}`)),
    )
}

/** Space is ignored except where it is all that parts two things: "1 2" is not "12". */
function spaceMatters(before: Atom, after: Atom): boolean {
  return [before.kind, after.kind].includes('word') || (before.kind === 'digit' && after.kind === 'digit')
}

function automatonOf(pattern: string, values: Values): Automaton {
  const automaton = new Automaton()
  let state = 0
  let previous: Atom | undefined
  let spaced = false
  for (const atom of atomsOf(pattern, values)) {
    if (atom !== ' ') {
      if (previous && !spaceMatters(previous, atom)) state = optional(automaton, state, isSpace)
      else if (previous && spaced) state = automaton.link(state, isSpace)
      state = atom.append(automaton, state)
      previous = atom
    }
    spaced = atom === ' '
  }
  automaton.final = state
  return automaton
}

function spanOf(written: string): Span {
  const text = fold(normalizeText(written))
  return { strand: { text }, start: 0, end: text.length }
}

/** A test of a node's text against one string of a pin. With `part`, a part of the text is enough. */
export function compilePattern(
  pattern: string,
  values: Values,
  part = false,
): (text: string | Span) => boolean {
  const automaton = automatonOf(pattern, values)
  const scans = new WeakMap<Span['strand'], Int32Array>()
  return (text) => {
    const { strand, start, end } = typeof text === 'string' ? spanOf(text) : text
    if (!part || automaton.final === 0 || start === end) return automaton.matches(strand.text, start, end)
    if (!scans.has(strand)) scans.set(strand, automaton.latestStarts(strand.text))
    return scans.get(strand)![end]! >= start
  }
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
