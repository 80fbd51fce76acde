import { existsSync } from 'node:fs'
import type { ContextOptions, Driver, DriverBrowser, DriverRequest, RequestCheck } from '@proofrun/core'
import { messageOf, ProofrunError } from '@proofrun/results'
import type { Browser } from 'playwright-core'
import { connect, type RemoteOptions } from './connect.ts'
import { saveCompiledCode } from './code-cache.ts'
import { openContext } from './context.ts'
import { explain } from './faults.ts'
import { findBrowser, INSTALL_ADVICE, NO_FULL_BROWSER } from './find-browser.ts'
import { interceptClient, Interception } from './interception.ts'
import { isStaying } from './liveness.ts'
import { loadPlaywright, withTempFolder } from './load.ts'
import { Spare } from './spare.ts'

export { devices } from './devices.ts'
export { findBrowser }

export interface PlaywrightOptions {
  headed: boolean
  browserPath: string | undefined
  /** Holds the browser's profile, so that it is removed even after a worker is killed. */
  tempDir: string
}

async function launch({ headed, browserPath, tempDir }: PlaywrightOptions): Promise<DriverBrowser> {
  const playwright = loadPlaywright()
  const { chromium } = playwright
  if (browserPath !== undefined && !existsSync(browserPath)) {
    throw new ProofrunError(
      'setup_failed',
      `There is no browser at ${browserPath}. Correct the browser-path option (PROOFRUN_BROWSER_PATH), or leave it out.\n${INSTALL_ADVICE}`,
    )
  }
  const executablePath = browserPath ?? findBrowser({ headed, download: chromium.executablePath() })
  if (!executablePath && headed) throw new ProofrunError('setup_failed', NO_FULL_BROWSER)
  if (!executablePath) throw new ProofrunError('setup_failed', `No browser was found.\n${INSTALL_ADVICE}`)

  // The coordinator handles signals: clean-up needs the browser after the first one.
  const options = {
    executablePath,
    headless: !headed,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    timeout: 60_000,
  }
  const browser = await withTempFolder(tempDir, () => chromium.launch(options)).catch((error: unknown) => {
    const lines = messageOf(error).split('\n')
    const said = [...new Set(lines.flatMap((line) => /\[err\] (.+)/.exec(line)?.[1] ?? []))].slice(0, 5)
    const reason = said.length > 0 ? said.join('\n') : explain(error).message.split('\n', 1)[0]
    throw new ProofrunError(
      'setup_failed',
      `The browser at ${executablePath} did not start: ${reason}\n${INSTALL_ADVICE}`,
    )
  })
  return adapt(browser, { opensAhead: !headed })
}

/** A context opened ahead would be a second window of a headed browser, and may cost money at a remote one. */
function adapt(browser: Browser, { opensAhead = false } = {}): DriverBrowser {
  const interception = new Interception(browser)
  const spare = new Spare(browser)
  return {
    info: { name: 'chromium', version: browser.version(), driver: 'playwright' },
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

export function playwrightDriver(options: PlaywrightOptions): Driver {
  return {
    name: 'playwright',
    browserName: 'chromium',
    intercepts: true,
    launch: () => launch(options),
    newRequest,
    explain,
  }
}

/** It cannot serve the write gate: `page.request` and `route.fetch()` are sent by the server, out of our sight. */
export function remoteDriver(options: RemoteOptions): Driver {
  return {
    name: 'playwright',
    browserName: 'chromium',
    launch: () => connect(options, adapt),
    newRequest,
    explain,
  }
}
