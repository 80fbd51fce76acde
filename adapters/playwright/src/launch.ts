import { existsSync } from 'node:fs'
import type { DriverBrowser } from '@proofrun/core'
import { messageOf, ProofrunError } from '@proofrun/results'
import { adaptBrowser } from './browser.ts'
import { explain } from './faults.ts'
import { type BrowserName, findBrowser } from './find-browser.ts'
import { loadPlaywright } from './load.ts'
import { withTempFolder } from './temp-folder.ts'
import { ungated } from './ungated.ts'

const buildAdvice = (browser: BrowserName): string =>
  `Install one with: npx playwright-core install --with-deps ${browser}`

const INSTALL_ADVICE = `${buildAdvice('chromium')}
On Debian, \`apt-get install chromium-headless-shell\` works too.`

const NO_FULL_BROWSER = `No browser was found that can show a window, which a headless shell cannot.
${buildAdvice('chromium')}
On Debian, \`apt-get install chromium\` works too.`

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

export async function launch(given: PlaywrightOptions): Promise<DriverBrowser> {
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
  const adapted = adaptBrowser(browser, { opensAhead: !headed })
  return isChromium ? adapted : ungated(adapted, name)
}
