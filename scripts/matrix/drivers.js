import path from 'node:path'
import { step, stop, TOOLS, works } from '../process.js'
import { findApt } from '../setup/browser.js'
import { fetchFromCondaForge } from './conda.js'

/** Programs, and the Debian packages that hold them. */
const PACKAGES = {
  chromedriver: 'chromium-driver',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  xauth: 'xauth',
}

/** @param {string} program */
const isOnPath = (program) => works(['which', program])

/** Installs the browsers and driver programs that are missing, and gives the `PATH` that finds them all. */
export function ensureDrivers() {
  const missing = Object.entries(PACKAGES).flatMap(([program, name]) => (isOnPath(program) ? [] : [name]))
  if (missing.length > 0) {
    const apt = findApt()
    if (!apt) stop(`The driver tests need these Debian packages, or their programs: ${missing.join(' ')}`)
    step('Updating the package lists', [...apt, 'update'])
    step(`Installing ${missing.join(', ')}`, [...apt, 'install', '-y', '--no-install-recommends', ...missing])
  }
  const folder = path.join(TOOLS, 'geckodriver')
  if (!isOnPath('geckodriver') && !isOnPath(path.join(folder, 'bin/geckodriver')))
    fetchFromCondaForge('geckodriver', folder, 'The driver tests need geckodriver. Put it on the PATH')
  return [process.env.PATH, path.join(folder, 'bin')].join(path.delimiter)
}
