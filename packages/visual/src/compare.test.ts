import fc from 'fast-check'
import sharp, { type Sharp } from 'sharp'
import { expect, test } from 'vitest'
import { compare, Undecodable } from './compare.ts'
import { DEFAULTS } from './config.ts'
import { describeDifference } from './messages.ts'

const filled = (background: string, width = 10, height = 10): Sharp =>
  sharp({ create: { width, height, channels: 4, background } })
const png = (...args: Parameters<typeof filled>): Promise<Buffer> =>
  filled(...args)
    .png()
    .toBuffer()

test.for([
  ['#ffffff', '#eeeeee', false],
  ['#ffffff', '#fcfcfc', true],
  ['#000000', '#020202', true],
  ['#2e7d32', '#c62828', false],
  ['#ffffff', '#ffffff00', false],
] as const)('by default, %s matching %s is %s', async ([before, after, matches]) => {
  expect((await compare(await png(before), await png(after), DEFAULTS)).matches).toBe(matches)
})

test('equal bytes are not decoded, and broken ones are told apart', async () => {
  const broken = (await png('#fff')).subarray(0, 50)
  expect(await compare(broken, broken, DEFAULTS)).toEqual({ matches: true })
  await expect(compare(broken, await png('#fff'), DEFAULTS)).rejects.toThrow(Undecodable)
})

test.for<[string, (image: Sharp) => Sharp, [depth: number, colourType: number]]>([
  ['RGB', (image) => image.removeAlpha().png(), [8, 2]],
  ['grey', (image) => image.removeAlpha().toColourspace('b-w').png(), [8, 0]],
  ['grey with alpha', (image) => image.toColourspace('b-w').png(), [8, 4]],
  ['palette', (image) => image.png({ palette: true }), [8, 3]],
  ['16-bit', (image) => image.toColourspace('rgb16').png(), [16, 6]],
  ['16-bit grey', (image) => image.removeAlpha().toColourspace('grey16').png(), [16, 0]],
])('a %s baseline is compared as RGBA', async ([, encode, header]) => {
  const baseline = await encode(filled('#808080')).toBuffer()
  expect([baseline[24], baseline[25]]).toEqual(header)
  expect((await compare(baseline, await png('#808080'), DEFAULTS)).matches).toBe(true)
  expect((await compare(baseline, await png('#a0a0a0'), DEFAULTS)).matches).toBe(false)
})

test('pictures of different sizes never match, and their diff holds both', async () => {
  const side = fc.integer({ min: 1, max: 12 })
  await fc.assert(
    fc.asyncProperty(side, side, side, side, async (a, b, c, d) => {
      fc.pre(a !== c || b !== d)
      const lax = { threshold: 1, maxDiffPixelRatio: 1 }
      const { matches, difference } = await compare(await png('#fff', a, b), await png('#fff', c, d), lax)
      expect(matches).toBe(false)
      expect(describeDifference(difference!)).toBe(
        `The baseline is ${a}×${b} pixels, and the picture is ${c}×${d}.`,
      )
      const size = { width: Math.max(a, c), height: Math.max(b, d) }
      expect(await sharp(await difference!.draw()).metadata()).toMatchObject(size)
    }),
    {
      seed: 20_261_226,
      numRuns: 30,
      examples: [
        [100, 100, 100, 101],
        [2, 8, 4, 4],
      ],
    },
  )
})

test.for([
  [{}, false],
  [{ maxDiffPixels: 9 }, true],
  [{ maxDiffPixels: 8 }, false],
  [{ maxDiffPixelRatio: 0.09 }, true],
  [{ maxDiffPixelRatio: 0.08 }, false],
  [{ maxDiffPixels: 9, maxDiffPixelRatio: 0.08 }, false],
  [{ maxDiffPixels: 8, maxDiffPixelRatio: 1 }, false],
] as const)('9 pixels of 100 within %j is %s', async ([tolerance, matches]) => {
  const spotted = filled('#fff').composite([{ input: await png('#000', 3, 3), left: 4, top: 4 }])
  const comparison = await compare(await png('#fff'), await spotted.png().toBuffer(), {
    ...DEFAULTS,
    ...tolerance,
  })
  expect(comparison).toMatchObject({ matches, difference: { diffPixels: 9 } })
})
