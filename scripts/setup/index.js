import { ensureBrowser } from './browser.js'
import { build } from './build.js'
import { installDependencies } from './dependencies.js'

/** Takes a checkout from any state to one in which tests run. */
export async function setUp({ browser = true } = {}) {
  installDependencies()
  build()
  if (browser) await ensureBrowser()
}
