import { type Box, type DriverScreenshotOptions, type LocatorSteps, sleep } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import { Fault } from '../fault.ts'
import type { Area, Frame } from '../surface.ts'
import { ask, Obstacle, undo } from './engine.ts'
import { retrying } from './operation.ts'
import { findPlace, inEveryFrame, onPage, placeOf, type Scope } from './places.ts'

const NO_CARET = '*, *::before, *::after { caret-color: transparent !important }'
const FONT_TRIES = 50

/** The whole pixels that a box touches. Layout is exact to a thousandth of one, at best. */
function enclosing({ x, y, width, height }: Box): Area {
  const [left, top] = [Math.floor(x + 1e-3), Math.floor(y + 1e-3)]
  return {
    x: left,
    y: top,
    width: Math.ceil(x + width - 1e-3) - left,
    height: Math.ceil(y + height - 1e-3) - top,
  }
}

function partOf(whole: Area, clip: Box): Area {
  const [x, y] = [Math.max(clip.x, 0), Math.max(clip.y, 0)]
  const width = Math.min(clip.x + clip.width, whole.width) - x
  const height = Math.min(clip.y + clip.height, whole.height) - y
  if (width > 0 && height > 0) return enclosing({ x: whole.x + x, y: whole.y + y, width, height })
  throw new Fault('other', 'The clip is empty, or outside the picture.')
}

async function revealed(scope: Scope, steps: LocatorSteps): Promise<Box> {
  const place = await placeOf(scope, steps)
  const held = await ask(place.frame, 'reveal', place.query, ['visible'])
  const box = (await ask(place.frame, 'read', held, 'box')) as Box | null
  if (!box) throw new Obstacle('the element is not visible')
  return onPage(place, box)
}

async function measured(frame: Frame) {
  for (let tries = 1; ; tries++) {
    const measures = await ask(frame, 'measure')
    if (measures.hasFonts || tries === FONT_TRIES) return measures
    await sleep(100)
  }
}

/** WebDriver gives a PNG in the device's pixels, and nothing else. */
async function converted(png: Buffer, ratio: number, { type, quality = 80, scale }: DriverScreenshotOptions) {
  const shrinks = scale === 'css' && ratio !== 1
  if (!shrinks && type !== 'jpeg') return png
  const { default: sharp } = await import('sharp')
  const image = shrinks ? sharp(png).resize(Math.round(png.readUInt32BE(16) / ratio)) : sharp(png)
  return (type === 'jpeg' ? image.jpeg({ quality: Math.max(1, quality) }) : image.png()).toBuffer()
}

async function take(
  scope: Scope,
  steps: LocatorSteps | undefined,
  options: DriverScreenshotOptions,
): Promise<Buffer> {
  const { surface } = scope
  const { animations, caret, style = '', clip, fullPage, maskColor = '#F0F' } = options
  const posed = new Set<Frame>()
  try {
    await inEveryFrame(surface.main, async (frame) => {
      posed.add(frame)
      await ask(frame, 'pose', {
        css: `${caret === 'initial' ? '' : NO_CARET}\n${style}`,
        still: animations === 'disabled',
      })
      return []
    })
    let measures = await measured(surface.main)
    const box = steps && (await revealed(scope, steps))
    if (box) measures = await measured(surface.main)
    for (const covered of options.mask) {
      const place = await findPlace(scope, covered)
      if (!place) continue
      posed.add(place.frame)
      await ask(place.frame, 'mask', place.query, maskColor)
    }
    const { viewport, page, ratio } = measures
    const area = box
      ? partOf(page, { ...box, x: box.x + viewport.x, y: box.y + viewport.y })
      : clip
        ? partOf(fullPage ? page : viewport, clip)
        : fullPage
          ? page
          : undefined
    return await converted(await surface.capture(area), ratio, options)
  } finally {
    for (const frame of posed) await undo(frame, 'endPose')
  }
}

export function screenshotsOf(scope: Scope) {
  // One at a time, or the end of one would take the masks off another.
  let last: Promise<unknown> = Promise.resolve()
  return async (steps: LocatorSteps | undefined, options: DriverScreenshotOptions): Promise<Buffer> => {
    if (options.omitBackground)
      throw new ProofrunError('unsupported', 'WebDriver cannot take a screenshot with omitBackground.')
    return retrying(options, () => {
      const picture = last.then(() => take(scope, steps, options))
      last = picture.catch(() => {})
      return picture
    })
  }
}
