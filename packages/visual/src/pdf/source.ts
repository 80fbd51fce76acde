import { readFile, stat } from 'node:fs/promises'
import { types } from 'node:util'
import { type Download, showGiven } from '@proofrun/core'
import { errorCode, messageOf, ProofrunError, usageError } from '@proofrun/results'

const MAX_MEGABYTES = 50
/** Viewers look this far from each end of a file for its first and last marks. */
const MARK_BYTES = 1024

export interface PdfBytes {
  bytes: Buffer
  /** How messages begin to speak of it. */
  name: string
}

/** What an app gave in place of a PDF is a finding about the app. */
export function unreadable(name: string, problem: string): ProofrunError {
  return new ProofrunError('check_failed', `${name} ${problem}`)
}

/** Gives bytes that begin and end as a PDF does. */
export async function readSource(source: unknown): Promise<PdfBytes> {
  const { bytes, name } = await bytesOf(source)
  requireSize(bytes.length, name)
  if (bytes.length === 0) throw unreadable(name, 'is empty, so it is not a PDF.')
  const start = bytes.toString('utf8', 0, MARK_BYTES)
  if (!start.includes('%PDF-')) {
    const kind = /^\s*<(?:!doctype html|html|head|body|h1)/i.test(start) ? 'an HTML page, not' : 'not'
    throw unreadable(name, `is ${kind} a PDF.${hintOf(start)}`)
  }
  // PDF.js would mend such a file, and a test would pass on half a document.
  const end = bytes.findLastIndex((byte) => byte > 0x20) + 1
  if (!bytes.subarray(Math.max(0, end - MARK_BYTES), end).includes('%%EOF'))
    throw unreadable(name, `is cut short: its ${bytes.length} bytes do not end with %%EOF.`)
  return { bytes, name }
}

/** Quotes whole things only: part of a secret would not be masked. */
function hintOf(start: string): string {
  const title = /<title>([^<]{1,200})<\/title>/i.exec(start)?.[1]
  if (title) return ` Its title is ${JSON.stringify(title.trim())}.`
  const isShortText = start.length <= 200 && !/[\0\uFFFD]/.test(start)
  return isShortText ? ` It holds ${JSON.stringify(start.trim())}.` : ' It does not begin with %PDF-.'
}

async function bytesOf(source: unknown): Promise<PdfBytes> {
  const name = 'The data given to pdf()'
  if (types.isUint8Array(source))
    return { name, bytes: Buffer.from(source.buffer, source.byteOffset, source.byteLength) }
  if (types.isArrayBuffer(source)) return { name, bytes: Buffer.from(source) }
  if (typeof source === 'string') {
    if (source.startsWith('%PDF-'))
      throw usageError('pdf() got a PDF as text, which damages it. Pass its bytes: await response.body().')
    return fileBytes(source, `The file ${source}`)
  }
  if (isDownload(source))
    return fileBytes(await source.path(), `The download ${JSON.stringify(source.suggestedFilename())}`)
  const got = types.isPromise(source) ? 'a promise. Await it first' : showGiven(source)
  throw usageError(`pdf() takes bytes, a Download or a path, but got ${got}.`)
}

function isDownload(source: unknown): source is Download {
  return typeof (source as Partial<Download> | null | undefined)?.suggestedFilename === 'function'
}

async function fileBytes(file: string, name: string): Promise<PdfBytes> {
  const refuse = (error: unknown): never => {
    const code = errorCode(error) ?? messageOf(error)
    throw usageError(code === 'ENOENT' ? `${name} does not exist.` : `${name} could not be read (${code}).`)
  }
  const facts = await stat(file).catch(refuse)
  if (!facts.isFile()) throw usageError(`${file} is not a file.`)
  requireSize(facts.size, name)
  return { name, bytes: await readFile(file).catch(refuse) }
}

function requireSize(size: number, name: string): void {
  if (size > MAX_MEGABYTES * 2 ** 20)
    throw usageError(`${name} has ${size} bytes, and a PDF may have up to ${MAX_MEGABYTES} MiB.`)
}
