import { lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Box } from '@proofrun/core'
import { errorCode, messageOf, plural, usageError } from '@proofrun/results'
import { openPdf } from './document.ts'
import type { PdfPage } from './types.ts'

export type Corner = `${'top' | 'bottom'}-${'left' | 'right'}`

export interface RenderedPdf {
  pageCount: number
  /** `clip` is the corner, as `toHaveScreenshot` takes it. */
  images: { page: number; file: string; clip?: Box }[]
}

interface RenderOptions {
  out: string
  pages?: string
  corner?: Corner
  onProgress?(this: void, done: number, total: number): void
}

/** Writes pages as PNG files, or none if a name is taken. `pages` is a list such as `1,3-5`. */
export async function renderPdf(
  file: string,
  { out, pages, corner, onProgress }: RenderOptions,
): Promise<RenderedPdf> {
  const document = await openPdf(file)
  const { pageCount } = document
  const images = numbersOf(pages ?? `1-${pageCount}`, pageCount).map((page) => {
    const number = String(page).padStart(String(pageCount).length, '0')
    const name = [path.parse(file).name, number, corner].filter(Boolean).join('-')
    return {
      page,
      file: path.join(out, `${name}.png`),
      clip: corner && cornerOf(document.page(page), corner),
    }
  })
  writing(out, () => mkdirSync(out, { recursive: true }))
  const taken = images.find((image) =>
    writing(image.file, () => lstatSync(image.file, { throwIfNoEntry: false })),
  )
  if (taken) throw usageError(`${taken.file} already exists, so choose another --out.`)
  for (const [done, { page, file: target, clip }] of images.entries()) {
    onProgress?.(done, images.length)
    const picture = await document.page(page).image({ clip, scale: clip ? 3 : 1.5 })
    writing(target, () => writeFileSync(target, picture, { flag: 'wx' }))
  }
  return { pageCount, images }
}

function writing<Value>(file: string, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    const cause = errorCode(error) ?? messageOf(error)
    throw usageError(`${file} could not be written (${cause}), so choose another --out.`)
  }
}

function numbersOf(list: string, pageCount: number): number[] {
  const numbers = list.split(',').flatMap((part) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part.trim()) ?? []
    const [first, last] = [Number(from), Number(to)]
    if (!(first >= 1 && last >= first))
      throw usageError(`--pages takes numbers from 1 and ranges, such as 1,3-5, but got "${list}".`)
    if (last > pageCount)
      throw usageError(`The PDF has ${plural(pageCount, 'page')}, so there is no page ${last}.`)
    return Array.from({ length: last - first + 1 }, (_, index) => first + index)
  })
  return [...new Set(numbers)]
}

/** Half of the page's width and a quarter of its height. */
function cornerOf(page: PdfPage, corner: Corner): Box {
  const [width, height] = [Math.ceil(page.width / 2), Math.ceil(page.height / 4)]
  const x = corner.endsWith('left') ? 0 : page.width - width
  return { x, y: corner.startsWith('top') ? 0 : page.height - height, width, height }
}
