import path from 'node:path'
import type { ContextOptions, DriverContext, DriverPage } from '@proofrun/core'
import { type Login, openWithLogin } from '@proofrun/profiles'
import { firstLine, messageOf, ProofrunError, usageError } from '@proofrun/results'
import type { Workspace } from './workspace.ts'

/** What of the config's `use` decides whether, and as whom, the app is reached. The rest imitates a device. */
const CONNECTION: (keyof ContextOptions)[] = [
  'extraHTTPHeaders',
  'geolocation',
  'httpCredentials',
  'ignoreHTTPSErrors',
  'locale',
  'permissions',
  'proxy',
  'timezoneId',
  'userAgent',
]

export interface Window {
  context: DriverContext
  pages(): DriverPage[]
  /** Opens a tab, and resolves once the address has answered. */
  visit(url: string): Promise<void>
}

interface WindowOptions {
  login?: Login
  onPage?(page: DriverPage): void
  /** The last tab was closed. */
  onClosed(): void
}

/** Refuses early where nobody could see a window. */
export function requireScreen({ browserPath = '' }: Workspace): void {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw usageError(
      'This command opens a window, but there is no display (DISPLAY is not set). Run it on a desktop, or over ssh -X.',
    )
  }
  if (/headless[-_]shell/i.test(path.basename(browserPath))) {
    throw usageError(
      `${browserPath} is a headless shell, which cannot show a window. Give a full Chromium, Chrome or Edge as --browser-path.`,
    )
  }
}

export function loadFailure(url: string, error: unknown): ProofrunError {
  const message = messageOf(error)
  const cause = /net::\w+/.exec(message)?.[0] ?? firstLine(message).replace(/^[\w.]+: |\.$/g, '')
  return new ProofrunError(
    'setup_failed',
    `${url} did not load: ${cause}. Check that the app is running there.`,
  )
}

/** A browser for a person to use. */
export async function openWindow(workspace: Workspace, options: WindowOptions): Promise<Window> {
  const { use, timeouts } = workspace.project.config
  const connection = Object.fromEntries(CONNECTION.map((name) => [name, use[name]]))
  const browser = await workspace.launch(true)
  const { context, pages } = await openWithLogin(browser, { ...connection, viewport: null }, options.login, {
    lost() {
      if (!browser.isConnected()) options.onClosed()
    },
    page(page) {
      page.on?.('close', () => pages().length === 0 && options.onClosed())
      options.onPage?.(page)
    },
  })
  // A dialog that nothing listens for is dismissed before the person can read it.
  context.on?.('dialog', () => {})

  async function visit(url: string): Promise<void> {
    const page = await context.newPage()
    try {
      await page.commands.goto(url, { waitUntil: 'commit', timeout: timeouts.navigation })
    } catch (error) {
      const message = messageOf(error)
      if (/Download is starting|interrupted by another navigation|ERR_ABORTED/.test(message)) return
      throw loadFailure(url, error)
    }
  }
  return { context, pages, visit }
}
