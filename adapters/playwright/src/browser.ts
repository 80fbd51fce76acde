import type { DriverBrowser } from '@proofrun/core'
import type { Browser } from 'playwright-core'
import { saveCompiledCode } from './code-cache.ts'
import { openContext } from './context.ts'
import { Interception } from './interception.ts'
import { Spare } from './spare.ts'

/**
 * A browser that is shutting down stays connected and still tells its version, but it opens nothing new.
 * A page is the stronger proof and the dearer one: a full Chrome closes its windows first and its contexts last.
 */
async function isStaying(browser: Browser, { byPage }: { byPage: boolean }): Promise<boolean> {
  try {
    const context = await browser.newContext()
    if (byPage) await context.newPage()
    await context.close()
    return browser.isConnected()
  } catch {
    return false
  }
}

/** A context opened ahead would be a second window of a headed browser, and may cost money at a remote one. */
export function adaptBrowser(browser: Browser, { opensAhead = false } = {}): DriverBrowser {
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
