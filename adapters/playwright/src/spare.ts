import type { ContextOptions } from '@proofrun/core'
import type { Browser, BrowserContext, Page } from 'playwright-core'

export interface Opened {
  context: BrowserContext
  page?: Page
}

/** One context with a blank page, opened while a test waits for the app. No test has used it, and one at most will. */
export class Spare {
  readonly #browser: Browser
  #held: { key: string; opened: Promise<Opened | undefined> } | undefined

  constructor(browser: Browser) {
    this.#browser = browser
  }

  open(options: ContextOptions): void {
    // A state's file may be rewritten before the next test.
    if (this.#held || typeof options.storageState === 'string') return
    this.#held = { key: JSON.stringify(options), opened: this.#open(options).catch(() => undefined) }
  }

  /** Gives it if it has these very options, and otherwise closes it. */
  async take(options: ContextOptions): Promise<Opened | undefined> {
    const held = this.#held
    this.#held = undefined
    const opened = await held?.opened
    if (held?.key === JSON.stringify(options) && opened?.page?.isClosed() === false) return opened
    await opened?.context.close()
    return undefined
  }

  async #open(options: ContextOptions): Promise<Opened> {
    const context = await this.#browser.newContext(options)
    const opened: Opened = { context, page: await context.newPage().catch(() => undefined) }
    opened.page?.on('crash', () => (opened.page = undefined))
    return opened
  }
}
