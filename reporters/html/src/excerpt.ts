/** A piece of evidence text. A `gap` stands for text that was left out. */
export interface Segment {
  kind: 'plain' | 'quote' | 'gap'
  text: string
}

const CONTEXT = 100
const PLACES = 10
const UNQUOTED = 1500

/** The parts of `text` around its quotes, with the quotes marked. With no quote in it, its start. */
export function excerptOf(text: string, quotes: string[]): Segment[] {
  const ranges = quotes.flatMap((quote) => rangeOf(text, quote)).toSorted((a, b) => a.start - b.start)
  if (ranges.length === 0) return shorten(text, UNQUOTED, 0)

  const segments: Segment[] = []
  let position = 0
  for (const { start, end } of ranges) {
    if (end <= position) continue
    segments.push(...shorten(text.slice(position, start), position > 0 ? CONTEXT : 0, CONTEXT))
    segments.push({ kind: 'quote', text: text.slice(Math.max(start, position), end) })
    position = end
  }
  return [...segments, ...shorten(text.slice(position), CONTEXT, 0)]
}

/** A judge may quote with other white space than the page has, or without its invisible characters. */
function rangeOf(text: string, quote: string): { start: number; end: number }[] {
  if (!quote.trim()) return []
  // Every place, since the first need not be the one that was meant.
  const exact = []
  for (
    let at = text.indexOf(quote);
    at >= 0 && exact.length < PLACES;
    at = text.indexOf(quote, at + quote.length)
  ) {
    exact.push({ start: at, end: at + quote.length })
  }
  if (exact.length > 0) return exact

  const ignored = /[\s\u200b\u00ad]/g
  const wanted = quote.replace(ignored, '')
  const found = wanted ? text.replace(ignored, '').indexOf(wanted) : -1
  if (found < 0) return []
  const positions = Array.from(text.matchAll(/[^\s\u200b\u00ad]/g), ({ index }) => index)
  return [{ start: positions[found]!, end: positions[found + wanted.length - 1]! + 1 }]
}

/** Keeps about `head` characters of the start and `tail` of the end, in whole lines where there are some. */
function shorten(text: string, head: number, tail: number): Segment[] {
  if (text.length <= head + tail + CONTEXT) return text ? [{ kind: 'plain', text }] : []
  const start = text.slice(0, head).replace(/\n[^\n]*$/, '')
  const end = text.slice(text.length - tail).replace(/^[^\n]*\n/, '')
  const segments: Segment[] = [
    { kind: 'plain', text: start },
    { kind: 'gap', text: `${start && '\n'}⋯${end && '\n'}` },
    { kind: 'plain', text: end },
  ]
  return segments.filter((segment) => segment.text)
}
