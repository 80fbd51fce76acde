import { type Box, readOptions } from '@proofrun/core'
import { messageOf, usageError } from '@proofrun/results'
import type { PDFPageProxy } from 'pdfjs-dist'
import { z } from 'zod'
import { unreadable } from './source.ts'
import type { PdfPage } from './types.ts'

const PIXELS_PER_POINT = 96 / 72
const MAX_MEGAPIXELS = 25

const length = z.number().positive()
const place = z.number().nonnegative()
const optionsSchema = z.strictObject({
  clip: z.strictObject({ x: place, y: place, width: length, height: length }).optional(),
  scale: length.default(1),
})

const pages = new WeakSet<object>()

export function isPdfPage(value: unknown): value is PdfPage {
  return pages.has(value as object)
}

export async function readPage(proxy: PDFPageProxy, name: string): Promise<PdfPage> {
  const { items } = await proxy.getTextContent()
  const { width, height } = proxy.getViewport({ scale: PIXELS_PER_POINT })
  const page: PdfPage = {
    number: proxy.pageNumber,
    text: items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''),
    width: Math.round(width),
    height: Math.round(height),
    async image(options) {
      const { clip, scale } = readOptions("a PDF page's image", optionsSchema, options)
      return draw(proxy, pixelsOf(page, clip, scale), scale, name)
    },
  }
  pages.add(page)
  return page
}

/** The part of the page to draw, in the image's pixels. A clip ends where the page does. */
function pixelsOf({ number, width, height }: PdfPage, clip: Box | undefined, scale: number): Box {
  const { x, y, ...wanted } = clip ?? { x: 0, y: 0, width, height }
  const box = {
    x: Math.round(x * scale),
    y: Math.round(y * scale),
    width: Math.ceil(Math.min(wanted.width, width - x) * scale),
    height: Math.ceil(Math.min(wanted.height, height - y) * scale),
  }
  if (box.width < 1 || box.height < 1)
    throw usageError(`The clip is outside page ${number}, which is ${width}×${height} pixels.`)
  if (box.width * box.height > MAX_MEGAPIXELS * 1e6) {
    throw usageError(
      `Page ${number} would be ${box.width}×${box.height} pixels, and an image may have up to ${MAX_MEGAPIXELS} million. Draw a part of it.`,
    )
  }
  return box
}

async function draw(proxy: PDFPageProxy, box: Box, scale: number, name: string): Promise<Buffer> {
  const { createCanvas } = await import('@napi-rs/canvas')
  const canvas = createCanvas(box.width, box.height)
  const viewport = proxy.getViewport({ scale: scale * PIXELS_PER_POINT, offsetX: -box.x, offsetY: -box.y })
  try {
    await proxy.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise
  } catch (error) {
    throw unreadable(name, `has a page ${proxy.pageNumber} that could not be drawn: ${messageOf(error)}`)
  } finally {
    proxy.cleanup()
  }
  // Not encode(), which has crashed the process with version 0.1.100.
  return canvas.encodeSync('png')
}
