import type { DriverPage } from '@proofrun/core'
import type { Page } from 'playwright-core'
import type { Locate } from './locate.ts'

export function handlersOf(page: Page, locate: Locate): DriverPage['handlers'] {
  let isUsed = false
  return {
    addLocatorHandler(steps, handler, options) {
      isUsed = true
      return page.addLocatorHandler(locate(steps), handler, options)
    },
    removeLocatorHandler: (steps) => page.removeLocatorHandler(locate(steps)),
    // Playwright runs its handlers before any wait, even one that is over at once.
    runDue: () =>
      isUsed ? page.locator(':root').first().waitFor({ state: 'attached', timeout: 0 }) : undefined,
  }
}
