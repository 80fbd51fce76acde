import { readFile } from 'node:fs/promises'
import path from 'node:path'
import type { Request, Route } from '@proofrun/core'
import { usageError } from '@proofrun/results'

export type Given = NonNullable<Parameters<Route['fulfill']>[0]>

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.csv': 'text/csv',
  '.gif': 'image/gif',
  '.htm': 'text/html',
  '.html': 'text/html',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
  '.xml': 'application/xml',
}

export function lowerCased(headers: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) =>
      value === undefined ? [] : [[name.toLowerCase(), `${value as string | number}`]],
    ),
  )
}

async function bodyOf({ body, json, path: file, response }: Given): Promise<Buffer> {
  if (json !== undefined && body !== undefined)
    throw usageError('route.fulfill() takes body or json, not both.')
  if (file !== undefined) return readFile(file)
  if (json !== undefined) return Buffer.from(JSON.stringify(json))
  return body === undefined && response ? response.body() : Buffer.from(body ?? '')
}

function contentTypeOf({ contentType, json, path: file }: Given): string | undefined {
  if (contentType !== undefined) return contentType
  if (json !== undefined) return 'application/json'
  return file && (CONTENT_TYPES[path.extname(file).toLowerCase()] ?? 'application/octet-stream')
}

/** Chromium adds the header `origin` to some requests only after they are let go. */
function originOf(request: Request): string | undefined {
  const { origin, referer = '' } = request.headers()
  if (origin !== undefined || request.isNavigationRequest()) return origin
  return URL.canParse(referer) ? new URL(referer).origin : '*'
}

/** The response that `route.fulfill()` describes. A page of another origin may read it, unless it says otherwise. */
export async function fulfilmentOf(
  given: Given,
  request: Request,
): Promise<{ status: number; headers: Record<string, string>; body: Buffer }> {
  const body = await bodyOf(given)
  const headers = lowerCased(given.headers ?? given.response?.headers() ?? {})
  // The body is whole and decoded, however the server sent it.
  delete headers['content-encoding']
  delete headers['transfer-encoding']
  headers['content-length'] = String(body.length)
  // Firefox would download a document that has no type.
  const fallback = request.isNavigationRequest() ? guessType(body) : undefined
  const type = contentTypeOf(given) ?? headers['content-type'] ?? fallback
  if (type) headers['content-type'] = type
  const origin = originOf(request)
  if (origin && origin !== new URL(request.url()).origin && !headers['access-control-allow-origin']) {
    headers['access-control-allow-origin'] = origin
    headers['access-control-allow-credentials'] = 'true'
  }
  return { status: given.status ?? given.response?.status() ?? 200, headers, body }
}

const guessType = (body: Buffer): string =>
  /^\s*</.test(body.subarray(0, 512).toString()) ? 'text/html' : 'text/plain'
