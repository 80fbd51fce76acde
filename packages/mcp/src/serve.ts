import { once } from 'node:events'
import { Writable } from 'node:stream'
import { createMcpHandler } from '@modelcontextprotocol/server'
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { usageError } from '@proofrun/results'
import { serveLocally } from '@proofrun/sdk/local-server'
import { variableOf } from '@proofrun/sdk/project'
import { createServer } from './server.ts'
import { Session } from './session.ts'

const TOKEN_VARIABLE = 'PROOFRUN_MCP_TOKEN'
const ENDPOINT = '/mcp'

export interface ServeOptions {
  root: string
  /** Streamable HTTP in place of stdio. */
  http?: { port?: number; onListening(address: { url: string; token: string; isGiven: boolean }): void }
}

interface Serving {
  ended: Promise<unknown>
  close(): Promise<void>
}

const warn = (error: Error): void => void process.stderr.write(`proofrun mcp: ${error.message}\n`)

function overStdio(session: Session): Serving {
  // The user's config runs in this process, and what it logs would corrupt the protocol.
  const { stdin, stdout, stderr } = process
  const write = stdout.write.bind(stdout)
  stdout.write = stderr.write.bind(stderr)
  const wire = new Writable({ write: (chunk: Buffer, _encoding, done) => void write(chunk, done) })
  const transport = new StdioServerTransport(stdin, wire)
  const server = serveStdio(() => createServer(session), { transport, onerror: warn })
  const ended = new Promise((resolve) => {
    // It also closes by itself, as on a message that is too large.
    const close = transport.close.bind(transport)
    transport.close = () => close().finally(() => resolve(undefined))
  })
  return { ended, close: () => server.close() }
}

/** Before the protocol of 2026, a cancellation is a request of its own, and so reaches another server than its call. */
async function cancelledId(request: Request): Promise<unknown> {
  const message = (await request
    .clone()
    .json()
    .catch(() => null)) as { method?: unknown; params?: { requestId?: unknown } } | null
  return message?.method === 'notifications/cancelled' ? message.params?.requestId : undefined
}

async function overHttp(
  session: Session,
  options: NonNullable<ServeOptions['http']>,
  given: string | undefined,
): Promise<Serving> {
  if (given !== undefined && !/^[\w.~+/=-]{16,}$/.test(given))
    throw usageError(`${TOKEN_VARIABLE} must be 16 or more letters, digits and any of . _ ~ + / = -`)
  const handler = createMcpHandler(() => createServer(session), { onerror: warn })
  const server = await serveLocally({
    port: options.port,
    token: given,
    async fetch(request) {
      if (new URL(request.url).pathname !== ENDPOINT)
        return Response.json({ error: `The MCP endpoint is ${ENDPOINT}.` }, { status: 404 })
      session.cancel(await cancelledId(request))
      return handler.fetch(request)
    },
  })
  options.onListening({ url: server.origin + ENDPOINT, token: server.token, isGiven: given !== undefined })
  return { ended: new Promise(() => {}), close: () => handler.close().then(server.close) }
}

/** Serves until stdin closes or a signal comes, and then until all that it began has stopped. */
export async function serve({ root, http }: ServeOptions): Promise<void> {
  const token = process.env[TOKEN_VARIABLE] || undefined
  // A variable left in a shell is nobody's decision. Empty, since a .env file fills in what is absent.
  for (const name of [TOKEN_VARIABLE, ...['allowWrites', 'updateBaselines'].map(variableOf)])
    process.env[name] = ''

  const session = new Session(root)
  const serving = http ? await overHttp(session, http, token) : overStdio(session)
  await Promise.race([serving.ended, ...['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => once(process, name))])
  await serving.close()
  await session.close()
}
