import type { Size } from '@proofrun/core'
import type Pixelmatch from 'pixelmatch'
import { type Band, type Pixels, rgbaOf, rowOf } from './pixels.ts'

/** Whether a pixel is anti-aliasing depends on its neighbours, and on theirs. */
const CONTEXT_ROWS = 2

/** Two pictures, and the size of the top left corner to compare. */
export interface Pair extends Size {
  before: Pixels
  after: Pixels
}

/** The changed rows with their context. No two bands share a row. */
function changedBands({ before, after, width, height }: Pair): Band[] {
  // pixelmatch blends a translucent pixel with a colour chosen by its index, which a band would shift.
  if (before.channels === 4 || after.channels === 4) return [{ top: 0, bottom: height }]
  const bands: Band[] = []
  for (let y = 0; y < height; y++) {
    if (Buffer.compare(rowOf(before, y, width), rowOf(after, y, width)) === 0) continue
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
function isFlat(words: Int32Array, at: number, width: number, colour: number): boolean {
  const left = words[at - 1] === colour
  const right = words[at + 1] === colour
  if (left && right) return words[at - width] === colour || words[at + width] === colour
  return (left || right) && words[at - width] === colour && words[at + width] === colour
}

/**
 * An opaque pixel with three equal neighbours in both pictures is never anti-aliasing, so its two colours
 * alone decide, and one answer serves a whole background. Counts those pixels and marks them in `settled`.
 */
function settleFlatPixels(
  [before, after]: [Uint8Array, Uint8Array],
  width: number,
  settled: Uint8Array,
  coloursDiffer: (index: number) => number,
): number {
  const a = wordsOf(before)
  const b = wordsOf(after)
  let count = 0
  let lastA = 0
  let lastB = 0
  let lastAnswer = 0
  for (let first = width; first < a.length - width; first += width) {
    for (let at = first + 1; at < first + width - 1; at++) {
      const colourA = a[at]!
      const colourB = b[at]!
      if (colourA === colourB || !isFlat(a, at, width, colourA) || !isFlat(b, at, width, colourB)) continue
      if (colourA !== lastA || colourB !== lastB) {
        if ((before[at * 4 + 3]! & after[at * 4 + 3]!) !== 255) continue
        lastA = colourA
        lastB = colourB
        lastAnswer = coloursDiffer(at)
      }
      count += lastAnswer
      settled[at] = 1
    }
  }
  return count
}

/** The count that pixelmatch gives for the two pictures, from as few of their pixels as it needs to see. */
export function countDifferentPixels(pixelmatch: typeof Pixelmatch, pair: Pair, threshold: number): number {
  const { width } = pair
  let count = 0
  for (const band of changedBands(pair)) {
    const [a, b] = [rgbaOf(pair.before, width, band), rgbaOf(pair.after, width, band)]
    const settled = new Uint8Array(a.length / 4)
    const coloursDiffer = (at: number): number =>
      pixelmatch(a.subarray(at * 4, at * 4 + 4), b.subarray(at * 4, at * 4 + 4), undefined, 1, 1, {
        threshold,
      })
    count += settleFlatPixels([a, b], width, settled, coloursDiffer)
    count += pixelmatch(a, b, undefined, width, band.bottom - band.top, { threshold, ignoreMask: settled })
  }
  return count
}
