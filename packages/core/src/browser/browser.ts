import type { Attempt } from '../attempt/attempt.ts'
import { command } from '../attempt/command.ts'
import { currentScope } from '../attempt/scope.ts'
import type { Host, Variant } from '../host.ts'
import { optionsOfApp } from './app-options.ts'
import { gateOf } from './checkpoint.ts'
import { ContextHandle } from './context.ts'
import { parseContextOptions } from './context-options.ts'
import { addOmissions } from './omissions.ts'
import type { BrowserPool } from './pool.ts'
import { Session } from './session.ts'
import type { Browser, BrowserContext, ContextOptions } from './types/context.ts'
import type { Page } from './types/page.ts'

export class BrowserHandle implements Browser {
  readonly #host: Host
  readonly #variant: Variant
  readonly #browsers: BrowserPool
  #contexts: BrowserContext[] = []

  static {
    addOmissions(this.prototype, 'browser')
  }

  /** A context that opens no browser until it is used. */
  static lazyContext(browser: BrowserHandle, options: ContextOptions): ContextHandle {
    const context = new ContextHandle(
      new Session(currentScope('A browser context'), parseContextOptions(options), browser.#variant),
      browser,
    )
    browser.#contexts = [...browser.contexts(), context]
    return context
  }

  /** The page of one of the test's apps, in a context of its own. `options` are the test's. */
  static appPage(attempt: Attempt, app: Variant, options: ContextOptions): Promise<Page> {
    const browser = new BrowserHandle(attempt.host, app)
    return ContextHandle.firstPage(BrowserHandle.lazyContext(browser, optionsOfApp(options, attempt, app)))
  }

  constructor(host: Host, variant: Variant) {
    this.#variant = variant
    this.#browsers = variant.browsers
    this.#host = host
  }

  newContext(options: ContextOptions = {}): Promise<BrowserContext> {
    return command({ kind: 'action', title: 'browser.newContext()' }, () => this.#inherit(options))
  }

  newPage(options: ContextOptions = {}): Promise<Page> {
    return command({ kind: 'action', title: 'browser.newPage()' }, async () =>
      ContextHandle.firstPage(await this.#inherit(options)),
    )
  }

  contexts(): BrowserContext[] {
    return this.#contexts.filter((context) => !context.isClosed())
  }

  isConnected(): boolean {
    return this.#browsers.current?.isConnected() ?? true
  }

  version(): string {
    return this.#browsers.current?.info.version ?? ''
  }

  native<Native>(): Promise<Native> {
    return command({ kind: 'read', title: 'browser.native()' }, async ({ scope }) => {
      const browser = await scope.part.untimed(this.#browsers.obtain())
      if (gateOf(this.#host)) await browser.stopStrayWrites?.()
      return browser.native() as Native
    })
  }

  async #inherit(options: ContextOptions): Promise<ContextHandle> {
    const { attempt } = currentScope('A browser context').part
    const own = await attempt.contextOptions()
    const inherited = this.#variant.app ? optionsOfApp(own, attempt, this.#variant) : own
    return BrowserHandle.lazyContext(this, { ...inherited, ...options })
  }
}
