import { findProgram } from './start.ts'

export type BrowserName = 'chromium' | 'firefox' | 'webkit'
export type Capabilities = Record<string, unknown>

interface LocalBrowser {
  program: string
  install: string
  args(port: number): string[]
  capabilities(options: { headed: boolean; browserPath?: string | undefined }): Capabilities
}

/** Pages keep running when they are out of sight, and a page that is left is gone. */
const CHROMIUM_ARGS = [
  '--disable-back-forward-cache',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-component-update',
  '--disable-dev-shm-usage',
  '--disable-search-engine-choice-screen',
  '--force-color-profile=srgb',
  // As under Playwright. Most containers cannot give Chromium its sandbox.
  '--no-sandbox',
]

const FIREFOX_PREFS = {
  // Input reaches a frame of another site only if that shares its page's process.
  'fission.webContentIsolationStrategy': 0,
  // Firefox would otherwise run a script again in the next document.
  'remote.retry-on-abort': false,
  'browser.sessionhistory.max_total_viewers': 0,
  'dom.ipc.processPrelaunch.enabled': false,
  'general.smoothScroll': false,
}

export const LOCAL_BROWSERS: Record<BrowserName, LocalBrowser> = {
  chromium: {
    program: 'chromedriver',
    install: 'apt-get install chromium-driver (Debian), or npx @puppeteer/browsers install chromedriver',
    args: (port) => [`--port=${port}`],
    capabilities: ({ headed, browserPath }) => ({
      browserName: 'chrome',
      'goog:chromeOptions': {
        binary: browserPath ?? findProgram(['chromium', 'chromium-browser', 'google-chrome']),
        args: [...CHROMIUM_ARGS, ...(headed ? [] : ['--headless=new', '--hide-scrollbars', '--mute-audio'])],
      },
    }),
  },
  firefox: {
    program: 'geckodriver',
    install: 'conda install -c conda-forge geckodriver, or brew install geckodriver',
    args: (port) => ['--host', '127.0.0.1', '--port', String(port), '--websocket-port', '0'],
    capabilities: ({ headed }) => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: findProgram(['firefox']) ? undefined : findProgram(['firefox-esr']),
        args: headed ? [] : ['-headless'],
        prefs: FIREFOX_PREFS,
      },
    }),
  },
  webkit: {
    program: 'WebKitWebDriver',
    install: 'apt-get install webkit2gtk-driver (Debian and Ubuntu)',
    args: (port) => ['--host=127.0.0.1', `--port=${port}`],
    capabilities: () => ({
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      unhandledPromptBehavior: 'ignore',
    }),
  },
}

const FAMILIES: [RegExp, BrowserName][] = [
  [/chrom|edge/i, 'chromium'],
  [/firefox/i, 'firefox'],
  [/safari|webkit|minibrowser/i, 'webkit'],
]

/** The engine of the browser that capabilities name, or else its own name. */
export function familyOf({ browserName }: { browserName?: unknown }): string | undefined {
  if (typeof browserName !== 'string' || !browserName) return undefined
  return FAMILIES.find(([pattern]) => pattern.test(browserName))?.[1] ?? browserName
}

const REMOTE_NAMES = { chromium: 'chrome', firefox: 'firefox', webkit: 'safari' }

/** The user's capabilities, over those without which a browser would repeat a script or answer a dialog itself. */
export function remoteCapabilities(browser: BrowserName | undefined, theirs: Capabilities): Capabilities {
  const named = mergeCapabilities(browser ? { browserName: REMOTE_NAMES[browser] } : {}, theirs)
  const family = familyOf(named)
  const ours = {
    ...(family && { unhandledPromptBehavior: 'ignore' }),
    ...(family === 'firefox' && { 'moz:firefoxOptions': { prefs: FIREFOX_PREFS } }),
  }
  return mergeCapabilities(ours, named)
}

const isRecord = (value: unknown): value is Capabilities =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The user's values win, and their lists, such as a browser's arguments, are added to ours. */
export function mergeCapabilities(ours: Capabilities, theirs: Capabilities): Capabilities {
  const merged = structuredClone(ours)
  for (const [key, value] of Object.entries(structuredClone(theirs))) {
    const own = merged[key]
    if (Array.isArray(own) && Array.isArray(value))
      merged[key] = [...(own as unknown[]), ...(value as unknown[])]
    else merged[key] = isRecord(own) && isRecord(value) ? mergeCapabilities(own, value) : (value ?? own)
  }
  return merged
}
