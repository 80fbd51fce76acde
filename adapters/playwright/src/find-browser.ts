import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'

export type BrowserName = 'chromium' | 'firefox' | 'webkit'

const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell']
const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge']
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

/** Playwright keeps its headless shell beside its Chromium, under the same revision. */
function downloadedShells(chromium: string): string[] {
  const [, cache, revision] = /^(.*)[\\/]chromium-(\d+)[\\/]/.exec(chromium) ?? []
  const folder = path.join(cache ?? '', `chromium_headless_shell-${revision}`)
  if (!existsSync(folder)) return []
  const names = ['chrome-headless-shell', 'chrome-headless-shell.exe', 'headless_shell']
  return readdirSync(folder).flatMap((platform) => names.map((name) => path.join(folder, platform, name)))
}

/** Playwright's own download, then what the machine has. A headless shell goes first: it needs far less CPU. */
export function findBrowser({ headed, download }: { headed: boolean; download: string }): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programs32 } = process.env
  const onPath = (names: string[]): string[] =>
    names.flatMap((name) =>
      PATH.split(path.delimiter)
        .filter(Boolean)
        .map((folder) => path.join(folder, name)),
    )
  return [
    ...(headed ? [] : downloadedShells(download)),
    download,
    ...onPath(headed ? PROGRAMS : [...SHELLS, ...PROGRAMS]),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_APPS.flatMap((app) =>
      [PROGRAMFILES, programs32, LOCALAPPDATA].flatMap((folder) => (folder ? path.join(folder, app) : [])),
    ),
  ].find((file) => existsSync(file))
}
