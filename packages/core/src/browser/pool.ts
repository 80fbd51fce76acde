import { outsideScope } from '../attempt/scope.ts'
import type { Driver, DriverBrowser } from '../ports/driver.ts'
import type { Session } from './session.ts'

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

  async close(): Promise<void> {
    const launch = this.#launch
    this.#browser = this.#launch = undefined
    await launch?.then((browser) => browser.close()).catch(() => {})
  }
}
