import { existsSync } from 'node:fs'
import type { ContextOptions, Driver, DriverBrowser, DriverRequest, RequestCheck } from '@proofrun/core'
import { messageOf, ProofrunError } from '@proofrun/results'
import type { Browser } from 'playwright-core'
import { connect, type RemoteOptions } from './connect.ts'
import { saveCompiledCode } from './code-cache.ts'
import { openContext } from './context.ts'
import { explain } from './faults.ts'
import {
  type BrowserName,
  buildAdvice,
  findBrowser,
  INSTALL_ADVICE,
  NO_FULL_BROWSER,
} from './find-browser.ts'
import { interceptClient, Interception } from './interception.ts'
import { isStaying } from './liveness.ts'
import { loadPlaywright, withTempFolder } from './load.ts'
import { Spare } from './spare.ts'
import { ungated } from './ungated.ts'

export { devices } from './devices.ts'
export { findBrowser }

export interface PlaywrightOptions {
  /** Chromium by default. */
  browser?: BrowserName
  headed: boolean
  /** Applies to Chromium alone. */
  browserPath: string | undefined
  /** Holds the browser's profile, so that it is removed even after a worker is killed. */
  tempDir: string
}

function chromiumPath({ headed, browserPath }: PlaywrightOptions, download: string): string {
  if (browserPath !== undefined && !existsSync(browserPath)) {
    throw new ProofrunError(
      'setup_failed',
      `There is no browser at ${browserPath}. Correct the browser-path option (PROOFRUN_BROWSER_PATH), or leave it out.\n${INSTALL_ADVICE}`,
    )
  }
  const found = browserPath ?? findBrowser({ headed, download })
  if (found) return found
  throw new ProofrunError(
    'setup_failed',
    headed ? NO_FULL_BROWSER : `No browser was found.\n${INSTALL_ADVICE}`,
  )
}

function buildPath(name: BrowserName, download: string): string {
  if (existsSync(download)) return download
  throw new ProofrunError(
    'setup_failed',
    `Playwright drives only its own build of ${name}, and none was found.\n${buildAdvice(name)}\nTo use the one that this machine has, set \`driver: 'webdriver'\`.`,
  )
}

async function launch(given: PlaywrightOptions): Promise<DriverBrowser> {
  const { browser: name = 'chromium', headed, tempDir } = given
  const browserType = loadPlaywright()[name]
  const download = browserType.executablePath()
  const isChromium = name === 'chromium'
  const executablePath = isChromium ? chromiumPath(given, download) : buildPath(name, download)

  // The coordinator handles signals: clean-up needs the browser after the first one.
  const options = {
    executablePath,
    headless: !headed,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    timeout: 60_000,
  }
  const browser = await withTempFolder(tempDir, () => browserType.launch(options)).catch((error: unknown) => {
    const lines = messageOf(error).split('\n')
    const said = [...new Set(lines.flatMap((line) => /\[err\] (.+)/.exec(line)?.[1] ?? []))].slice(0, 5)
    const reason = said.length > 0 ? said.join('\n') : explain(error).message.split('\n', 1)[0]
    throw new ProofrunError(
      'setup_failed',
      `The browser at ${executablePath} did not start: ${reason}\n${isChromium ? INSTALL_ADVICE : buildAdvice(name)}`,
    )
  })
  const adapted = adapt(browser, { opensAhead: !headed })
  return isChromium ? adapted : ungated(adapted, name)
}

/** A context opened ahead would be a second window of a headed browser, and may cost money at a remote one. */
function adapt(browser: Browser, { opensAhead = false } = {}): DriverBrowser {
  const interception = new Interception(browser)
  const spare = new Spare(browser)
  return {
    info: { name: browser.browserType().name(), version: browser.version(), driver: 'playwright' },
    isConnected: () => browser.isConnected(),
    isStaying: (doubt) => isStaying(browser, { byPage: doubt === 'strong' }),
    async newContext(contextOptions, observer) {
      const ready = observer.wantsPage && !observer.check ? await spare.take(contextOptions) : undefined
      return openContext(browser, contextOptions, observer, interception, ready)
    },
    prepareContext: opensAhead ? (contextOptions) => spare.open(contextOptions) : undefined,
    stopStrayWrites: () => interception.start(),
    async close() {
      const closing = browser.close()
      saveCompiledCode()
      await closing
    },
    native: () => browser,
  }
}

async function newRequest(options: ContextOptions, check?: RequestCheck): Promise<DriverRequest> {
  const { baseURL, extraHTTPHeaders, httpCredentials, ignoreHTTPSErrors, proxy, storageState, userAgent } =
    options
  const known = {
    baseURL,
    extraHTTPHeaders,
    httpCredentials,
    ignoreHTTPSErrors,
    proxy,
    storageState,
    userAgent,
  }
  const client = await loadPlaywright().request.newContext(known)
  if (check) interceptClient(client, check)
  return client as DriverRequest
}

/** The part that needs no browser, for a driver whose library has no HTTP client. */
export const httpClient = { newRequest, explain }

export function playwrightDriver(options: PlaywrightOptions): Driver {
  const { browser = 'chromium' } = options
  return {
    name: 'playwright',
    browserName: browser,
    intercepts: browser === 'chromium',
    launch: () => launch(options),
    newRequest,
    explain,
  }
}

/** It cannot serve the write gate: `page.request` and `route.fetch()` are sent by the server, out of our sight. */
export function remoteDriver(options: RemoteOptions): Driver {
  return {
    name: 'playwright',
    browserName: options.browser ?? 'chromium',
    launch: () => connect(options, adapt),
    newRequest,
    explain,
  }
}
