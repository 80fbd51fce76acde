import type { Box, Download } from '@proofrun/core'

/** A PDF's bytes, its download, or its path. */
export type PdfSource = Uint8Array | ArrayBuffer | Download | string

export interface PdfDocument {
  readonly pageCount: number
  /** The text of all pages, with an empty line between two. */
  readonly text: string
  readonly pages: readonly PdfPage[]
  /** Pages are numbered from 1, as a PDF viewer shows them. */
  page(number: number): PdfPage
}

/** `toHaveScreenshot` takes one. */
export interface PdfPage {
  readonly number: number
  /** In the order in which the file draws it. */
  readonly text: string
  /** In CSS pixels, 96 to the inch. */
  readonly width: number
  readonly height: number
  /** The page as a PNG. `clip` is in CSS pixels, and `scale` is how many image pixels each gets: 1 by default. */
  image(options?: { clip?: Box; scale?: number }): Promise<Buffer>
}
