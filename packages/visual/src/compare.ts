import type { Size } from '@proofrun/core'
import { firstLine, messageOf } from '@proofrun/results'
import type { Sharp } from 'sharp'
import { countDifferentPixels } from './count-pixels.ts'
import { type Pixels, rgbaOf } from './pixels.ts'

export interface Tolerance {
  threshold: number
  maxDiffPixels?: number
  maxDiffPixelRatio?: number
}

export interface Difference {
  expected: Size
  actual: Size
  /** Includes the pixels that only one of the two has. */
  diffPixels: number
  allowedPixels: number
  /** A PNG as large as both pictures, with the differences in red. */
  draw(): Promise<Buffer>
}

/** `difference` is absent for two pictures with the same bytes. */
export type Comparison =
  | { matches: true; difference?: Difference }
  | { matches: false; difference: Difference }

/** The image library refused the bytes, as opposed to failing to load. */
export class Undecodable extends Error {}

const importLibraries = async () => {
  const [sharp, pixelmatch] = await Promise.all([import('sharp'), import('pixelmatch')])
  return { sharp: sharp.default, pixelmatch: pixelmatch.default }
}
/** Loaded by the first two pictures that differ. */
let libraries: ReturnType<typeof importLibraries> | undefined

async function decode(image: Sharp): Promise<Pixels> {
  const { data, info } = await image
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true })
    .catch((error: unknown) => {
      throw new Undecodable(firstLine(messageOf(error)))
    })
  return { data, width: info.width, height: info.height, channels: info.channels }
}

const areaOf = ({ width, height }: Size): number => width * height
export const formatSize = ({ width, height }: Size): string => `${width}×${height}`

function allowanceOf({ maxDiffPixels, maxDiffPixelRatio }: Tolerance, size: Size): number {
  const byRatio = maxDiffPixelRatio === undefined ? undefined : Math.floor(maxDiffPixelRatio * areaOf(size))
  return Math.min(maxDiffPixels ?? byRatio ?? 0, byRatio ?? Infinity)
}

/** Pictures of different sizes never match, whatever the tolerance. */
export async function compare(baseline: Buffer, picture: Buffer, tolerance: Tolerance): Promise<Comparison> {
  if (baseline.equals(picture)) return { matches: true }
  const { sharp, pixelmatch } = await (libraries ??= importLibraries())
  // From bytes, because sharp remembers what it read from a path.
  const [expected, actual] = await Promise.all([decode(sharp(baseline)), decode(sharp(picture))])
  const shared = {
    width: Math.min(expected.width, actual.width),
    height: Math.min(expected.height, actual.height),
  }
  const pair = { ...shared, before: expected, after: actual }
  const { threshold } = tolerance
  const draw = async (): Promise<Buffer> => {
    const output = new Uint8Array(areaOf(shared) * 4)
    const whole = (pixels: Pixels): Uint8Array =>
      rgbaOf(pixels, shared.width, { top: 0, bottom: shared.height })
    pixelmatch(whole(expected), whole(actual), output, pair.width, pair.height, { threshold })
    const right = Math.abs(expected.width - actual.width)
    const bottom = Math.abs(expected.height - actual.height)
    return sharp(output, { raw: { ...shared, channels: 4 } })
      .extend({ right, bottom, background: '#ff0000' })
      .png()
      .toBuffer()
  }

  const unshared = areaOf(expected) + areaOf(actual) - 2 * areaOf(shared)
  const diffPixels = countDifferentPixels(pixelmatch, pair, threshold) + unshared
  const allowedPixels = allowanceOf(tolerance, expected)
  const difference = { expected, actual, diffPixels, allowedPixels, draw }
  return { matches: unshared === 0 && diffPixels <= allowedPixels, difference }
}
