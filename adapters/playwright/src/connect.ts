import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { unescape } from 'node:querystring'
import { type DriverBrowser, Secrets } from '@proofrun/core'
import { ProofrunError, truncate } from '@proofrun/results'
import type { Browser, BrowserContext, Download } from 'playwright-core'
import { explain } from './faults.ts'
import type { BrowserName } from './find-browser.ts'
import { loadPlaywright } from './load.ts'
import { ungated } from './ungated.ts'

const REASON_LIMIT = 500
/** Anything shorter would be masked in the middle of ordinary words. */
const SHORTEST_CREDENTIAL = 4

export interface RemoteOptions {
  /** What the server runs. Chromium by default. */
  browser?: BrowserName
  /** The target's name, for messages. */
  target: string
  url: string
  headers: Record<string, string>
  timeout: number
  /** Holds the local copies of downloads. */
  tempDir: string
}

/** Any part but the host can be a credential: the path that `launchServer` makes up is one. A server may echo them. */
function hideEndpoint(text: string, { url, headers }: RemoteOptions): string {
  const { username, password, pathname, searchParams } = new URL(url)
  const login = [username, password].map((part) => unescape(part))
  const parts = [
    ...login,
    username && Buffer.from(login.join(':')).toString('base64'),
    pathname.slice(1),
    ...searchParams.values(),
    ...Object.values(headers),
  ].filter((part) => part.trim().length >= SHORTEST_CREDENTIAL)
  return new Secrets(new Map(parts.map((part, index) => [`endpoint.${index}`, part])))
    .mask(text.replace(/(wss?:\/\/)(?:[^\s/]*@)?([^\s/?#]+)\S*/g, '$1$2'))
    .replace(/\[secret:endpoint\.\d+\]/g, '[hidden]')
}

function connectionError(error: unknown, options: RemoteOptions): ProofrunError {
  const { kind, message } = explain(error)
  const [, server, client] = /server version: v([\d.]+)[^]*client version: v([\d.]+)/.exec(message) ?? []
  const reason = server
    ? `it runs Playwright ${server}, and this project has playwright-core ${client}.\nUse the same minor version on both sides.`
    : kind === 'timeout'
      ? `it did not answer within ${options.timeout} ms.\nCheck that this machine can reach it, or raise connect.timeout.`
      : `${truncate(hideEndpoint(message, options).trim(), REASON_LIMIT)}\nCheck that the server is running, and that its address and credentials are current.`
  const { protocol, host } = new URL(options.url)
  return new ProofrunError(
    'setup_failed',
    `The target "${options.target}" could not connect to ${protocol}//${host}: ${reason}`,
  )
}

/** The file is on the server's disk, so `path()` fetches a copy. */
function fetchOnDemand(download: Download, tempDir: string): void {
  const copy = path.join(tempDir, `download-${randomUUID()}`)
  let fetched: Promise<string> | undefined
  download.path = () => (fetched ??= download.saveAs(copy).then(() => copy))
}

/** Closing the browser that this gives closes its own contexts and the connection. The server runs on. */
export async function connect(
  options: RemoteOptions,
  adapt: (browser: Browser) => DriverBrowser,
): Promise<DriverBrowser> {
  const { browser: wanted = 'chromium', url, headers, timeout, tempDir } = options
  const browserType = loadPlaywright()[wanted]
  const connected = await browserType
    .connect(url, { headers, timeout })
    .catch((error: unknown) => Promise.reject(connectionError(error, options)))
  // `browserType()` only repeats what was asked for.
  const running = (connected as { _browserName?: string })._browserName ?? wanted
  if (running !== wanted) {
    await connected.close()
    throw new ProofrunError(
      'setup_failed',
      `The target "${options.target}" is for ${wanted}, but its server runs ${running}. Set its \`browser\` to match.`,
    )
  }
  const browser = ungated(adapt(connected), `the target "${options.target}"`)
  return {
    ...browser,
    async newContext(contextOptions, observer) {
      const context = await browser.newContext(contextOptions, observer)
      const native = context.native() as BrowserContext
      native.prependListener('page', (page) =>
        page.prependListener('download', (download) => fetchOnDemand(download, tempDir)),
      )
      return context
    },
  }
}
