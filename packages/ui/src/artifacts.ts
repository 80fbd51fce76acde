import path from 'node:path'

/** What a browser may show in place. None of these can hold a script. */
const MEDIA: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  mp4: 'video/mp4',
  webm: 'video/webm',
}
/** Shown as their source, HTML and SVG too. */
const TEXT = new Set(['txt', 'log', 'md', 'csv', 'json', 'jsonl', 'yaml', 'yml', 'xml', 'html', 'htm', 'svg'])

const POLICY = "default-src 'none'; frame-ancestors 'none'"

function headersFor(name: string): Record<string, string> {
  const extension = path.extname(name).slice(1)
  // A sandbox would keep the browser's own player from fetching the video.
  if (Object.hasOwn(MEDIA, extension)) {
    const policy = `${POLICY}; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'`
    return { 'content-type': MEDIA[extension]!, 'content-security-policy': policy }
  }
  const sandboxed = { 'content-security-policy': `${POLICY}; sandbox allow-downloads` }
  return TEXT.has(extension)
    ? { ...sandboxed, 'content-type': 'text/plain; charset=utf-8' }
    : { ...sandboxed, 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' }
}

/** A file of a run. A player needs ranges to seek. */
export function artifactResponse(name: string, content: Uint8Array, range = ''): Response {
  const size = content.length
  const headers = { ...headersFor(name), 'accept-ranges': 'bytes' }
  const body = content as Uint8Array<ArrayBuffer>
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? []
  if (!from && !to) return new Response(body, { headers })
  const first = from ? Number(from) : Math.max(0, size - Number(to))
  const last = from && to ? Math.min(Number(to), size - 1) : size - 1
  if (first > last)
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${size}` } })
  return new Response(body.subarray(first, last + 1), {
    status: 206,
    headers: { ...headers, 'content-range': `bytes ${first}-${last}/${size}` },
  })
}
