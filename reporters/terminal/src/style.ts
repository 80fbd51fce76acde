import { styleText } from 'node:util'
import { escapeCharacter, formatStatus, plural, printable } from '@proofrun/results'

type Format = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan'

const PASS = ['✓', 'green'] as const
const FAIL = ['✗', 'red'] as const
const DOUBT = ['?', 'yellow'] as const
const IDLE = ['-', 'dim'] as const

/** Every status and verdict that is not listed looks like a failure. */
const LOOKS: Record<string, readonly [mark: string, Format]> = {
  passed: PASS,
  pass: PASS,
  matched: PASS,
  done: PASS,
  inconclusive: DOUBT,
  interrupted: DOUBT,
  unfinished: DOUBT,
  written: DOUBT,
  running: ['…', 'cyan'],
  skipped: IDLE,
}

export interface Style {
  paint(format: Format, text: string): string
  mark(status: string): string
  /** The status in words, padded to `width`. */
  status(status: string, width?: number): string
}

export function styleOf(color: boolean): Style {
  const paint = (format: Format, text: string): string =>
    color && text ? styleText(format, text, { validateStream: false }) : text
  const look = (status: string): readonly [string, Format] => LOOKS[status] ?? FAIL
  return {
    paint,
    mark: (status) => paint(look(status)[1], look(status)[0]),
    status: (status, width = 0) => paint(look(status)[1], formatStatus(status).padEnd(width)),
  }
}

/** `printable`, and no carriage return either: a terminal would write over the line. */
export function terminalText(text: string): string {
  const shown = printable(text)
  return shown.includes('\r') ? shown.replaceAll('\r\n', '\n').replaceAll('\r', escapeCharacter) : shown
}

export function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ')
}

/** Lines that may be left out by a condition. */
export type Lines = (string | false | undefined)[]

export function lines(parts: Lines): string {
  return parts.filter(Boolean).join('\n')
}

export function paragraphs(parts: Lines): string {
  return parts.filter(Boolean).join('\n\n')
}

export function indent(text: string, width: number = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(width))
}

/** The first `limit` items as text, then a count of the rest. */
export function capped<Item>(
  items: Item[],
  limit: number,
  noun: string,
  format: (item: Item) => string,
): string[] {
  const rest = items.length - limit
  return [
    ...items.slice(0, limit).map(format),
    ...(rest > 0 ? [`… and ${plural(rest, `more ${noun}`)}`] : []),
  ]
}
