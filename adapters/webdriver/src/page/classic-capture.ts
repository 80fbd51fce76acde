import { unsupported } from '../session/errors.ts'
import type { Area, Frame } from '../surface.ts'

export const VIEW = '() => ({ x: scrollX, y: scrollY, width: innerWidth, height: innerHeight })'

async function crop(png: Buffer, view: Area, area: Area): Promise<Buffer> {
  const { default: sharp } = await import('sharp')
  const image = sharp(png)
  const whole = await image.metadata()
  const scale = (length: number): number => Math.round((length * whole.width) / view.width)
  const [left, top, width, height] = [
    scale(area.x - view.x),
    scale(area.y - view.y),
    scale(area.width),
    scale(area.height),
  ]
  if (left < 0 || top < 0 || left + width > whole.width || top + height > whole.height)
    throw unsupported('a screenshot of more than the viewport shows')
  return image.extract({ left, top, width, height }).png().toBuffer()
}

/** Classic WebDriver pictures only the whole viewport, in base64. */
export async function captureOver(take: () => Promise<string>, main: Frame, area?: Area): Promise<Buffer> {
  const png = Buffer.from(await take(), 'base64')
  return area ? crop(png, await main.call<Area>(VIEW), area) : png
}
