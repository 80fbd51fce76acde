import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import type { FilePayload, Files } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { SentFile } from '../in-page/edit.ts'

/** Contents travel inside one message of the protocol. */
const LARGEST_BYTES = 50 * 1024 * 1024

const TYPES: Record<string, string> = {
  '.csv': 'text/csv',
  '.gif': 'image/gif',
  '.html': 'text/html',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.json': 'application/json',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.webp': 'image/webp',
  '.zip': 'application/zip',
}

export const listOf = (files: Files): (string | FilePayload)[] => [files].flat()

/** Full paths of files that exist, or undefined if contents were given. */
export async function pathsOf(files: Files): Promise<string[] | undefined> {
  const list = listOf(files)
  if (list.length === 0 || !list.every((file) => typeof file === 'string')) return undefined
  await Promise.all(list.map((file) => stat(file)))
  return list.map((file) => path.resolve(file))
}

async function payloadOf(file: string | FilePayload): Promise<FilePayload> {
  if (typeof file !== 'string') return file
  const mimeType = TYPES[path.extname(file).toLowerCase()] ?? 'application/octet-stream'
  return { name: path.basename(file), mimeType, buffer: await readFile(file) }
}

export async function filesOf(files: Files): Promise<SentFile[]> {
  const payloads = await Promise.all(listOf(files).map(payloadOf))
  if (payloads.reduce((sum, { buffer }) => sum + buffer.length, 0) > LARGEST_BYTES)
    throw new Fault('other', 'The files hold more than 50 MB. Give their paths to setInputFiles() instead.')
  return payloads.map(({ name, mimeType, buffer }) => ({
    name,
    mimeType,
    base64: Buffer.from(buffer).toString('base64'),
  }))
}
