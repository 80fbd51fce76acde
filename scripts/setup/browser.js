import path from 'node:path'
import { announce, programOf, ROOT, run, stop, works } from '../process.js'

/** Proofrun's own search, so that set-up and a run agree. It loads late, as it needs the dependencies. */
async function loadSearch() {
  const { createJiti } = await import('jiti')
  const { chromium } = await import('playwright-core')
  const file = path.join(ROOT, 'adapters/playwright/src/find-browser.ts')
  const { findBrowser } = await createJiti(import.meta.url).import(file)
  return () => findBrowser({ headed: false, download: chromium.executablePath() })
}

/** The command for apt, if it can be used without a password. */
export function findApt() {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n']
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq']
  return works([...apt, '--version']) ? apt : undefined
}

export async function ensureBrowser() {
  if (process.env.PROOFRUN_BROWSER_PATH) return
  const find = await loadSearch()
  if (find()) return

  const apt = findApt()
  if (apt) {
    announce('Installing chromium-headless-shell with apt')
    run([...apt, 'update'])
    run([...apt, 'install', '-y', '--no-install-recommends', 'chromium-headless-shell'])
    if (find()) return
  }

  // Ubuntu has apt but not that package.
  announce("Downloading Playwright's Chromium")
  run([
    ...programOf('playwright-core'),
    'install',
    '--only-shell',
    ...(apt ? ['--with-deps'] : []),
    'chromium',
  ])
  if (find()) return
  stop(
    'No browser could be installed. Install Chromium, Chrome or Edge, or set PROOFRUN_BROWSER_PATH to one.',
  )
}
