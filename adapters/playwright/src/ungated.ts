import type { DriverBrowser } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'

/** The write gate needs a local Chromium. Any other browser refuses to open a context that it cannot guard. */
export function ungated(browser: DriverBrowser, what: string): DriverBrowser {
  const refuse = (): never => {
    throw new ProofrunError('unsupported', `The write gate cannot guard ${what}.`)
  }
  return {
    ...browser,
    stopStrayWrites: refuse,
    newContext: async (options, observer) =>
      observer.check ? refuse() : browser.newContext(options, observer),
  }
}
