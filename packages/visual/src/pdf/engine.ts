import { createRequire } from 'node:module'
import path from 'node:path'
import type * as PdfJs from 'pdfjs-dist'

type Open = (bytes: Buffer) => PdfJs.PDFDocumentLoadingTask

const ONE_GLYPH = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Count 1 /Kids [3 0 R] >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 9 9] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >> endobj
4 0 obj << /Length 20 >> stream
BT /F 9 Tf (a) Tj ET
endstream endobj
5 0 obj << /Type /Font /Subtype /Type1 /BaseFont /Courier >> endobj
trailer << /Root 1 0 R >>
%%EOF`

let loading: Promise<Open> | undefined

/** Loads PDF.js, and gives the way to open a file with it. */
export function loadEngine(): Promise<Open> {
  return (loading ??= load())
}

/**
 * Where Node has Float16Array, PDF.js rounds glyph outlines to it, so Node 20 and 24 would draw different pixels. Its
 * drawing half looks for the class once, as it loads, and its parsing half once, at the first glyph. Neither finds it.
 */
async function load(): Promise<Open> {
  const hidden = Object.getOwnPropertyDescriptor(globalThis, 'Float16Array')
  const restore = (): unknown => hidden && Object.defineProperty(globalThis, 'Float16Array', hidden)
  Reflect.deleteProperty(globalThis, 'Float16Array')
  try {
    const { FeatureTest, getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
    // A test loaded it first, and the halves must agree.
    if (FeatureTest.isFloat16ArraySupported) restore()
    const open: Open = (bytes) => getDocument(optionsFor(bytes))
    const task = open(Buffer.from(ONE_GLYPH))
    await (await (await task.promise).getPage(1)).getOperatorList()
    await task.destroy()
    return open
  } finally {
    restore()
  }
}

function optionsFor(bytes: Buffer): Parameters<typeof PdfJs.getDocument>[0] {
  const home = path.dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))
  return {
    // A copy, since PDF.js takes the memory away from its owner.
    data: new Uint8Array(bytes),
    // Glyphs are drawn as outlines, from the file's fonts or from those that PDF.js ships: never the machine's.
    useSystemFonts: false,
    disableFontFace: true,
    standardFontDataUrl: `${home}/standard_fonts/`,
    cMapUrl: `${home}/cmaps/`,
    wasmUrl: `${home}/wasm/`,
    isEvalSupported: false,
    stopAtErrors: true,
    verbosity: 0,
  }
}
