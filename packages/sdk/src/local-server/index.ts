import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { errorCode, isProofrunError, messageOf, usageError } from '@proofrun/results'

const HOST = '127.0.0.1'
const BODY_LIMIT = 2_000_000

export interface LocalServerOptions {
  fetch(this: void, request: Request): Response | Promise<Response>
  /** A free one by default. */
  port?: number
  /** Random by default. It comes as `Authorization: Bearer`. */
  token?: string
  /** Every request, by default. */
  needsToken?(this: void, request: Request): boolean
  /** In bytes. */
  bodyLimit?: number
}

export interface LocalServer {
  /** `http://127.0.0.1:<port>` */
  origin: string
  port: number
  token: string
  /** Also ends open streams. */
  close(this: void): Promise<void>
}

const refusal = (status: number, error: string): Response =>
  Response.json({ error }, { status, headers: { 'x-content-type-options': 'nosniff' } })

const digest = (text: string): Buffer => createHash('sha256').update(text).digest()

/** Compares digests, so the time taken tells nothing of the token. */
function carriesToken({ headers }: Request, token: string): boolean {
  const given = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
  return given !== undefined && timingSafeEqual(digest(given), digest(token))
}

/** Any site can make a browser call this port, also under a name of its own that resolves to this machine. */
function strangerRefusal({ headers, url }: Request, port: number): Response | undefined {
  const hosts = [HOST, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host)
  const host = headers.get('host')?.toLowerCase() ?? ''
  if (!hosts.includes(host) || new URL(url).host !== host)
    return refusal(403, `The Host header is not this server's. Use http://${HOST}:${port}.`)
  const origin = headers.get('origin')
  // Images and scripts are fetched with no Origin. A link may lead here from anywhere.
  const isEmbedded =
    /^(?:cross|same)-site$/.test(headers.get('sec-fetch-site') ?? '') &&
    headers.get('sec-fetch-dest') !== 'document'
  if (isEmbedded || (origin !== null && origin !== `http://${host}`))
    return refusal(403, 'Requests from another origin are refused.')
  return undefined
}

/** Undefined past the limit. */
async function bodyOf(incoming: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  if (Number(incoming.headers['content-length']) > limit) return undefined
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > limit) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

function listenError(error: unknown, port: number): Error {
  const why = { EADDRINUSE: 'is in use', EACCES: 'needs privileges that this user lacks' }[
    errorCode(error) ?? ''
  ]
  return usageError(
    `Port ${port} ${why ?? `could not be opened (${messageOf(error)})`}. Choose another with --port, or --port 0 for any free one.`,
  )
}

/** Serves a handler to this machine alone. A refusal is JSON: `{ error }`. */
export async function serveLocally(options: LocalServerOptions): Promise<LocalServer> {
  const { port: wanted = 0, needsToken = () => true, bodyLimit = BODY_LIMIT } = options
  const { token = randomBytes(24).toString('base64url') } = options
  if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65_535)
    throw usageError(`The port must be a whole number from 0 to 65535, not ${wanted}.`)

  async function answer(request: Request, incoming: IncomingMessage): Promise<Response> {
    const stranger = strangerRefusal(request, incoming.socket.localPort!)
    if (stranger) return stranger
    if (needsToken(request) && !carriesToken(request, token))
      return refusal(
        401,
        'The token is missing or wrong. Use the one that the server printed when it started.',
      )
    const body = await bodyOf(incoming, bodyLimit)
    if (!body)
      return refusal(413, `The request is over the limit of ${bodyLimit.toLocaleString('en')} bytes.`)
    const { url, method, headers, signal } = request
    const hasBody = body.length > 0 && method !== 'GET' && method !== 'HEAD'
    return options.fetch(new Request(url, { method, headers, signal, ...(hasBody && { body }) }))
  }

  const listener = getRequestListener(
    (request, { incoming }) =>
      answer(request, incoming as IncomingMessage).catch((error: unknown) =>
        refusal(isProofrunError(error) ? 400 : 500, messageOf(error)),
      ),
    // The user's config runs in this process too.
    { overrideGlobalObjects: false },
  )
  const server = createServer((incoming, outgoing) => void listener(incoming, outgoing))
  await once(server.listen(wanted, HOST), 'listening').catch((error: unknown) => {
    throw listenError(error, wanted)
  })
  const { port } = server.address() as AddressInfo
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve())
      server.closeAllConnections()
    })
  return { origin: `http://${HOST}:${port}`, port, token, close }
}
