import fc from 'fast-check'
import pixelmatch from 'pixelmatch'
import { expect, test } from 'vitest'
import { countDifferentPixels } from './count-pixels.ts'

const OPAQUE = ['ffffffff', 'fcfcfcff', 'eeeeeeff', 'aaaaaaff', '555555ff', '000000ff', 'c62828ff']
const TRANSLUCENT = ['00000000', 'ffffff00', '30303080', 'cfcfcf40', '00000010']

/** Boxes and specks of few colours give flat areas, edges and the slopes that pass for anti-aliasing. */
function pairs(colours: string[]) {
  const side = fc.constantFrom(1, 1, 1, 2, 3, 6, 30)
  const box = fc.record({
    x: fc.nat(11),
    y: fc.nat(29),
    w: side,
    h: side,
    colour: fc.constantFrom(...colours),
  })
  const boxes = (maxLength: number) => fc.array(box, { maxLength, size: 'max' })
  const size = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 30 })] as const
  return fc.tuple(...size, boxes(60), boxes(6)).map(([width, height, shared, added]) => {
    const paint = (all: typeof shared): Uint8Array => {
      const data = Buffer.alloc(width * height * 4, 255)
      for (const { x, y, w, h, colour } of all) {
        const [left, top] = [x % width, y % height]
        for (let row = top; row < Math.min(height, top + h); row++)
          data.fill(colour, (row * width + left) * 4, (row * width + Math.min(width, left + w)) * 4, 'hex')
      }
      return data
    }
    return { width, height, before: paint(shared), after: paint([...shared, ...added]) }
  })
}

/** As a decoder gives it: without the alpha channel when every pixel is opaque. */
function decoded(rgba: Uint8Array, { width, height }) {
  const opaque = rgba.every((byte, at) => at % 4 < 3 || byte === 255)
  return { width, height, channels: opaque ? 3 : 4, data: opaque ? rgba.filter((_, at) => at % 4 < 3) : rgba }
}

test.for([
  ['opaque', OPAQUE],
  ['translucent', [...OPAQUE, ...TRANSLUCENT]],
] as const)('the count for %s pictures is that of plain pixelmatch', { timeout: 60_000 }, ([, colours]) => {
  let antiAliased = 0
  fc.assert(
    fc.property(pairs([...colours]), fc.constantFrom(0, 0.04, 0.1, 0.4), (pair, threshold) => {
      const plain = (includeAA: boolean): number =>
        pixelmatch(pair.before, pair.after, undefined, pair.width, pair.height, { threshold, includeAA })
      antiAliased += Number(plain(true) > plain(false))
      const pictures = { ...pair, before: decoded(pair.before, pair), after: decoded(pair.after, pair) }
      expect(countDifferentPixels(pixelmatch, pictures, threshold)).toBe(plain(false))
    }),
    { seed: 20_261_231, numRuns: 2000 },
  )
  expect(antiAliased).toBeGreaterThan(100)
})
