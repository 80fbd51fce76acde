import { outsideScope } from '../attempt/scope.ts'
import type { Doubt, Driver, DriverBrowser } from '../ports/driver.ts'
import { within } from '../timers.ts'
import type { Session } from './session.ts'

/** A browser that says nothing for this long is as good as gone. */
const ANSWER_LIMIT_MS = 60_000

/** A worker's one browser. It starts on first use and is replaced when it dies. */
export class BrowserPool {
  readonly driver: Driver
  /** Contexts that `beforeAll` or a worker fixture opened. They last until the file ends. */
  readonly sharedContexts = new Set<Session>()
  #launch: Promise<DriverBrowser> | undefined
  #browser: DriverBrowser | undefined

  constructor(driver: Driver) {
    this.driver = driver
  }

  get current(): DriverBrowser | undefined {
    return this.#browser
  }

  obtain(): Promise<DriverBrowser> {
    if (this.#browser && !this.#browser.isConnected()) this.#browser = this.#launch = undefined
    this.#launch ??= outsideScope(() => this.driver.launch()).then(
      (browser) => (this.#browser = browser),
      (error: unknown) => {
        this.#launch = undefined
        throw error
      },
    )
    return this.#launch
  }

  /** Whether a browser is alive and staying. One that is not is given up, so the next test gets another. */
  async vouchFor(browser: DriverBrowser, doubt: Doubt): Promise<boolean> {
    const asked = browser.isConnected() && outsideScope(() => browser.isStaying?.(doubt))
    if (asked === undefined || (asked && (await within(ANSWER_LIMIT_MS, asked)) === true)) return true
    if (browser === this.#browser) void this.close()
    return false
  }

  async close(): Promise<void> {
    const launch = this.#launch
    this.#browser = this.#launch = undefined
    await launch?.then((browser) => browser.close()).catch(() => {})
  }
}
