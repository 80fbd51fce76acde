import os from 'node:os'
import { abortable, type DriverBrowser } from '@proofrun/core'
import { playwrightDriver } from '@proofrun/playwright'
import type { Profile } from '@proofrun/profiles'
import { startWebServer } from '../coordinator/web-server.ts'
import { readOptions } from '../project/options.ts'
import type { Project } from '../project/project.ts'

export interface WorkspaceOptions {
  /** `PROOFRUN_BROWSER_PATH` by default. */
  browserPath?: string
  /** Ends the work, and all that it started. */
  signal?: AbortSignal
}

/** The browsers and web servers that one command starts. */
export class Workspace {
  readonly project: Project
  readonly browserPath: string | undefined
  /** Aborts when the caller's does, or at `end`. */
  readonly signal: AbortSignal
  readonly #ending = new AbortController()
  readonly #stops: (() => Promise<unknown>)[] = []
  readonly #servers = new Map<object, Promise<void>>()
  #hidden: Promise<DriverBrowser> | undefined

  constructor(project: Project, { browserPath, signal }: WorkspaceOptions) {
    this.project = project
    this.browserPath = browserPath ?? readOptions(process.env).browserPath
    this.signal = signal ? AbortSignal.any([signal, this.#ending.signal]) : this.#ending.signal
  }

  launch(headed: boolean): Promise<DriverBrowser> {
    this.signal.throwIfAborted()
    const launch = playwrightDriver({ headed, browserPath: this.browserPath, tempDir: os.tmpdir() }).launch()
    this.#stops.push(async () => (await launch).close())
    return launch
  }

  /** The browser that a run would use, for checks. */
  hiddenBrowser(): Promise<DriverBrowser> {
    return (this.#hidden ??= this.launch(false))
  }

  /** Starts the config's web servers if one of them is the profile's app. Those that answer already are used. */
  async serve({ baseURL }: Profile): Promise<void> {
    const { config, root, secrets } = this.project
    const origin = new URL(baseURL!).origin
    if (!config.webServer.some(({ url }) => new URL(url).origin === origin)) return
    for (const server of config.webServer) {
      const started =
        this.#servers.get(server) ??
        startWebServer(
          { ...server, reuseExistingServer: true },
          { root, secrets, signal: this.signal, onStarted: (stop) => this.#stops.push(stop), onLost() {} },
        )
      this.#servers.set(server, started)
      await started
    }
  }

  end(): void {
    this.#ending.abort()
  }

  /** Does the work and then stops what it started. Undefined if it was ended first. */
  async run<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await abortable(work(), this.signal)
    } catch (error) {
      if (this.signal.aborted) return undefined
      throw error
    } finally {
      this.end()
      await Promise.allSettled(this.#stops.map((stop) => stop()))
    }
  }
}
