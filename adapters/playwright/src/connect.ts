import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { type DriverBrowser, hideEndpoint } from '@proofrun/core'
import { ProofrunError, truncate } from '@proofrun/results'
import type { BrowserContext, Download } from 'playwright-core'
import { adaptBrowser } from './browser.ts'
import { explain } from './faults.ts'
import type { BrowserName } from './find-browser.ts'
import { loadPlaywright } from './load.ts'
import { ungated } from './ungated.ts'

const REASON_LIMIT = 500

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

function connectionError(error: unknown, options: RemoteOptions): ProofrunError {
  const { kind, message } = explain(error)
  const [, server, client] = /server version: v([\d.]+)[^]*client version: v([\d.]+)/.exec(message) ?? []
  const reason = server
    ? `it runs Playwright ${server}, and this project has playwright-core ${client}.\nUse the same minor version on both sides.`
    : kind === 'timeout'
      ? `it did not answer within ${options.timeout} ms.\nCheck that this machine can reach it, or raise connect.timeout.`
      : `${truncate(hideEndpoint(message, options.url, Object.values(options.headers)).trim(), REASON_LIMIT)}\nCheck that the server is running, and that its address and credentials are current.`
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
export async function connect(options: RemoteOptions): Promise<DriverBrowser> {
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
  const browser = ungated(adaptBrowser(connected), `the target "${options.target}"`)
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
