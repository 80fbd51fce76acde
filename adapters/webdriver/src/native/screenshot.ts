import type { Box, DriverScreenshotOptions, LocatorSteps } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { App } from './app.ts'
import { allowOnly, unsupported } from './refusals.ts'
import { overlapOf, type Widget } from './screen.ts'
import { Obstacle, withWidget } from './wait.ts'

/** Baselines and AI checks always give `animations` and `caret`, which no native app can obey. */
const OPTIONS = ['mask', 'maskColor', 'clip', 'type', 'quality', 'scale', 'animations', 'caret']

function boxOf({ box }: Widget): Box {
  if (!box) throw unsupported('a picture or a mask of an element that has no size in the page source')
  return box
}

function scaled({ x, y, width, height }: Box, ratio: number): Box {
  const [left, top] = [Math.floor(x * ratio), Math.floor(y * ratio)]
  return {
    x: left,
    y: top,
    width: Math.ceil((x + width) * ratio) - left,
    height: Math.ceil((y + height) * ratio) - top,
  }
}

export async function screenshotOf(
  app: App,
  steps: LocatorSteps | undefined,
  options: DriverScreenshotOptions,
): Promise<Buffer> {
  allowOnly(options, OPTIONS)
  const { mask, maskColor = '#f0f', type = 'png', quality, scale } = options
  const clip = steps
    ? await withWidget(app, steps, options, (widget) =>
        widget.visible ? boxOf(widget) : new Obstacle('the element is not visible'),
      )
    : options.clip
  const screen = await app.look()
  const png = await app.device.screenshot()
  // What moves meanwhile is covered in both places.
  const masked = (mask.length > 0 ? [screen, await app.look()] : []).flatMap((each) =>
    mask.flatMap((locator) => app.find(each, locator)).filter(({ visible }) => visible),
  )

  const { default: sharp } = await import('sharp')
  const { width, height } = await sharp(png).metadata()
  const whole = { x: 0, y: 0, width, height }
  const ratio = screen.dialect.inPixels || !screen.box ? 1 : width / screen.box.width
  const covers = masked
    .flatMap((widget) => overlapOf(scaled(boxOf(widget), ratio), whole) ?? [])
    .map(({ x, y, ...size }) => ({
      left: x,
      top: y,
      input: { create: { ...size, channels: 4 as const, background: maskColor } },
    }))
  const area = clip ? overlapOf(scaled(clip, ratio), whole) : whole
  if (!area) throw new Fault('refused', 'The area is outside the screen.', { inputMayBeSent: false })

  // sharp would cut before it covers.
  const covered = covers.length > 0 ? await sharp(png).composite(covers).toBuffer() : png
  const cut = sharp(covered).extract({ left: area.x, top: area.y, width: area.width, height: area.height })
  const sized = scale === 'css' && ratio > 1 ? cut.resize(Math.ceil(area.width / ratio)) : cut
  return (type === 'jpeg' ? sized.jpeg({ quality }) : sized.png()).toBuffer()
}
