import { command, findScope, show } from '@proofrun/core'
import { isProofrunError, messageOf, plural, usageError } from '@proofrun/results'
import type { PDFDocumentProxy } from 'pdfjs-dist'
import { loadEngine } from './engine.ts'
import { readPage } from './page.ts'
import { readSource, unreadable } from './source.ts'
import type { PdfDocument, PdfPage, PdfSource } from './types.ts'

const MAX_PAGES = 500

/** The public `pdf`. In a test it is a step, so that its errors are masked and point at the call. */
export function pdf(source: PdfSource): Promise<PdfDocument> {
  return findScope() ? command({ kind: 'read', title: 'pdf()' }, () => openPdf(source)) : openPdf(source)
}

/** Reads a PDF's text now, and draws its pages when they are asked for. */
export async function openPdf(source: PdfSource): Promise<PdfDocument> {
  const { bytes, name } = await readSource(source)
  const task = (await loadEngine())(bytes)
  try {
    return documentOf(await readPages(await task.promise, name), name)
  } catch (error) {
    await task.destroy()
    if (isProofrunError(error)) throw error
    throw (error as Error).name === 'PasswordException'
      ? unreadable(name, 'is encrypted, and opens only with a password. Decrypt it first.')
      : unreadable(name, `is a damaged PDF: ${messageOf(error)}`)
  }
}

async function readPages(file: PDFDocumentProxy, name: string): Promise<PdfPage[]> {
  if (file.numPages > MAX_PAGES)
    throw usageError(`${name} has ${file.numPages} pages, and a PDF may have up to ${MAX_PAGES}.`)
  const pages: PdfPage[] = []
  while (pages.length < file.numPages) pages.push(await readPage(await file.getPage(pages.length + 1), name))
  return pages
}

function documentOf(pages: PdfPage[], name: string): PdfDocument {
  return {
    pageCount: pages.length,
    text: pages.map(({ text }) => text).join('\n\n'),
    pages,
    page(number) {
      const page = pages[number - 1]
      if (page) return page
      throw number > pages.length
        ? unreadable(name, `has ${plural(pages.length, 'page')}, so there is no page ${number}.`)
        : usageError(`The pages of a PDF are numbered from 1, so there is no page ${show(number)}.`)
    },
  }
}
