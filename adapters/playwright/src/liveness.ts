import type { Browser } from 'playwright-core'

/**
 * A browser that is shutting down stays connected and still tells its version, but it opens nothing new.
 * A page is the stronger proof and the dearer one: a full Chrome closes its windows first and its contexts last.
 */
export async function isStaying(browser: Browser, { byPage }: { byPage: boolean }): Promise<boolean> {
  try {
    const context = await browser.newContext()
    if (byPage) await context.newPage()
    await context.close()
    return browser.isConnected()
  } catch {
    return false
  }
}
