import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import sharp from 'sharp'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openPdf } from './document.ts'
import { renderPdf } from './render.ts'

vi.setConfig({ testTimeout: 120_000 })

/** One page for each text. It has no table of offsets, which readers rebuild. */
function pdfOf(texts: string[], { font = 'Helvetica', size = '300 150', trailer = '' } = {}): Buffer {
  const pages = texts.flatMap((text, index) => {
    const content = `BT /F 24 Tf 10 120 Td (${text}) Tj ET`
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${size}] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]
  })
  const kids = texts.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${texts.length} /Kids [${kids}] >>`,
    `<< /Type /Font /Subtype /Type1 /BaseFont /${font} >>`,
    ...pages,
  ].map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`)
  return Buffer.from(`%PDF-1.4\n${objects.join('')}trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF\n`)
}

const isBlank = async (png: Buffer) => (await sharp(png).stats()).channels[0]!.min === 255

test('documents that are open together keep their own pages, and the bytes stay the caller’s', async () => {
  const bytes = pdfOf(['One', 'Two'])
  const [long, short] = await Promise.all([openPdf(bytes), openPdf(pdfOf(['Other']))])
  expect(bytes).toEqual(pdfOf(['One', 'Two']))
  expect(long).toMatchObject({ pageCount: 2, text: 'One\n\nTwo' })
  expect(short.page(1)).toMatchObject({ text: 'Other', width: 400, height: 200 })
  expect(await isBlank(await long.page(2).image())).toBe(false)
  expect(await isBlank(await long.page(2).image({ clip: { x: 0, y: 100, width: 999, height: 9 } }))).toBe(
    true,
  )
  expect(() => long.page(0)).toThrow('numbered from 1')
  expect(() => long.page(3)).toThrow('has 2 pages, so there is no page 3')
})

test('each of the standard 14 fonts is drawn in its own way, and with no font of the machine', async () => {
  const { createCanvas } = await import('@napi-rs/canvas')
  const fillText = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText')
  const slanted = ['', '-Bold', '-Oblique', '-BoldOblique']
  const fonts = [
    ...['Helvetica', 'Courier'].flatMap((family) => slanted.map((style) => family + style)),
    ...['Roman', 'Bold', 'Italic', 'BoldItalic'].map((style) => `Times-${style}`),
    'Symbol',
    'ZapfDingbats',
  ]
  const pictures = new Set<string>()
  for (const font of fonts) {
    const picture = await (await openPdf(pdfOf(['abc'], { font }))).page(1).image()
    expect(await isBlank(picture), font).toBe(false)
    pictures.add(picture.toString('base64'))
  }
  expect(pictures.size).toBe(14)
  expect(fillText).not.toHaveBeenCalled()
})

const KEY = `<${'ab'.repeat(32)}>`
const ENCRYPT = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY} >>`

test.each<[string, unknown]>([
  ['is empty', Buffer.alloc(0)],
  [
    'an HTML page, not a PDF. Its title is "Sign in"',
    Buffer.from('\uFEFF<!DOCTYPE html><title>Sign in</title>'),
  ],
  ['is not a PDF. It holds "Forbidden"', Buffer.from('Forbidden\r\n')],
  ['is cut short', pdfOf(['One']).subarray(0, -20)],
  ['is a damaged PDF', Buffer.from('%PDF-1.4\nnothing\n%%EOF')],
  ['is encrypted', pdfOf(['One'], { trailer: ENCRYPT })],
  ['has 501 pages', pdfOf(Array(501).fill('a'))],
  ['up to 50 MiB', new ArrayBuffer(50 * 2 ** 20 + 1)],
  ['does not exist', 'no-such.pdf'],
  ['is not a file', tmpdir()],
  ['Pass its bytes', pdfOf(['One']).toString()],
  ['Await it first', Promise.resolve()],
  ['but got undefined', undefined],
])('refuses with: %s', async (message, source) => {
  await expect(openPdf(source as string)).rejects.toThrow(message)
})

test('a huge page is drawn only in part', async () => {
  const page = (await openPdf(pdfOf(['One'], { size: '14400 14400' }))).page(1)
  await expect(page.image()).rejects.toThrow('up to 25 million')
  const part = await page.image({ clip: { x: 0, y: 0, width: 20, height: 10 }, scale: 2 })
  expect(await sharp(part).metadata()).toMatchObject({ width: 40, height: 20 })
  await expect(page.image({ clip: { x: 1e6, y: 0, width: 1, height: 1 } })).rejects.toThrow('outside page 1')
})

test('rendering writes the chosen pages or corners, and overwrites nothing', async () => {
  const out = mkdtempSync(path.join(tmpdir(), 'pdf-'))
  onTestFinished(() => rmSync(out, { recursive: true }))
  const file = path.join(out, 'a.pdf')
  writeFileSync(file, pdfOf(['One', 'Two', 'Three']))
  await renderPdf(file, { out, pages: '2-3, 3' })
  await expect(renderPdf(file, { out })).rejects.toThrow('a-2.png already exists')
  expect(readdirSync(out).toSorted()).toEqual(['a-2.png', 'a-3.png', 'a.pdf'])
  for (const pages of ['', '0', '3-2', 'x'])
    await expect(renderPdf(file, { out, pages })).rejects.toThrow('--pages takes')
  await expect(renderPdf(file, { out, pages: '1-99999999999' })).rejects.toThrow('has 3 pages')
  for (const corner of ['top-left', 'bottom-right'] as const) {
    const { images } = await renderPdf(file, { out, pages: '1', corner })
    expect(await isBlank(readFileSync(images[0]!.file))).toBe(corner === 'bottom-right')
  }
})
