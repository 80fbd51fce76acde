import type { Size } from '@proofrun/core'
import type Pixelmatch from 'pixelmatch'

/** Whether a pixel is anti-aliasing depends on its neighbours, and on theirs. */
const CONTEXT_ROWS = 2

/** Two pictures of one size, with eight bits each of red, green, blue and alpha. */
export interface Pair extends Size {
  before: Uint8Array
  after: Uint8Array
}

/** The rows from `top` up to, and without, `bottom`. */
interface Band {
  top: number
  bottom: number
}

/** The changed rows with their context. No two bands share a row. */
function changedBands({ before, after, width, height }: Pair): Band[] {
  const bands: Band[] = []
  const rowOf = (data: Uint8Array, y: number): Uint8Array => data.subarray(y * width * 4, (y + 1) * width * 4)
  for (let y = 0; y < height; y++) {
    if (Buffer.compare(rowOf(before, y), rowOf(after, y)) === 0) continue
    const band = { top: Math.max(0, y - CONTEXT_ROWS), bottom: Math.min(height, y + CONTEXT_ROWS + 1) }
    const last = bands.at(-1)
    if (last && last.bottom >= band.top) last.bottom = band.bottom
    else bands.push(band)
  }
  return bands
}

const wordsOf = (data: Uint8Array): Int32Array =>
  new Int32Array(data.buffer, data.byteOffset, data.length / 4)

/** Whether at least three of the four nearest pixels have this one's colour. */
function isFlat(words: Int32Array, at: number, width: number): boolean {
  const colour = words[at]
  const across = Number(words[at - 1] === colour) + Number(words[at + 1] === colour)
  return across + Number(words[at - width] === colour) + Number(words[at + width] === colour) >= 3
}

/**
 * A pixel with three equal neighbours in both pictures is never anti-aliasing, so its two colours alone
 * decide, and one answer serves a whole background. Counts those pixels and marks them in `settled`.
 */
function settleFlatPixels(
  { before, after, width, height }: Pair,
  { top, bottom }: Band,
  settled: Uint8Array,
  coloursDiffer: (index: number) => number,
): { count: number; translucent: boolean } {
  const [a, b] = [wordsOf(before), wordsOf(after)]
  let [count, translucent] = [0, false]
  let [lastA, lastB, lastAnswer] = [0, 0, 0]
  for (let y = top; y < bottom; y++) {
    const [first, last] = [y * width, (y + 1) * width - 1]
    const innerRow = y > 0 && y < height - 1
    for (let at = first; at <= last; at++) {
      const colourA = a[at]!
      const colourB = b[at]!
      if (colourA === colourB) continue
      if ((before[at * 4 + 3]! & after[at * 4 + 3]!) !== 255) {
        translucent = true
        continue
      }
      if (!innerRow || at === first || at === last || !isFlat(a, at, width) || !isFlat(b, at, width)) continue
      if (colourA !== lastA || colourB !== lastB) {
        lastA = colourA
        lastB = colourB
        lastAnswer = coloursDiffer(at)
      }
      count += lastAnswer
      settled[at] = 1
    }
  }
  return { count, translucent }
}

/** The count that pixelmatch gives for the two pictures, from as few of their pixels as it needs to see. */
export function countDifferentPixels(pixelmatch: typeof Pixelmatch, pair: Pair, threshold: number): number {
  const { before, after, width, height } = pair
  const settled = new Uint8Array(width * height)
  const match = (from: number, columns: number, rows: number): number => {
    const to = from + columns * rows
    const [a, b] = [before.subarray(from * 4, to * 4), after.subarray(from * 4, to * 4)]
    return pixelmatch(a, b, undefined, columns, rows, { threshold, ignoreMask: settled.subarray(from, to) })
  }
  const coloursDiffer = (index: number): number => match(index, 1, 1)

  const bands = changedBands(pair)
  const flat = bands.map((band) => settleFlatPixels(pair, band, settled, coloursDiffer))
  // pixelmatch blends a translucent pixel with a colour chosen by its index, which a band would shift.
  const parts = flat.some(({ translucent }) => translucent) ? [{ top: 0, bottom: height }] : bands
  return [
    ...flat.map(({ count }) => count),
    ...parts.map(({ top, bottom }) => match(top * width, width, bottom - top)),
  ].reduce((total, count) => total + count, 0)
}
