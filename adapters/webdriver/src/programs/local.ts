import { type BrowserName, LOCAL_BROWSERS } from './browsers.ts'
import { startDisplay } from './display.ts'
import type { Guarded } from './guarded.ts'
import { freePort, newFolder, requireProgram, startProgram } from './start.ts'

/** Another process can take a port between our finding it free and the program's listening on it. */
const PORT_TRIES = 3
const ANSWER_LIMIT_MS = 5000

/** Taken before a test can replace it. */
const { fetch } = globalThis

export interface LocalDriver extends Guarded {
  url: string
  folder: string
}

/** Whoever took the port may never answer, or may answer with anything. */
async function isDriverAt(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/status`, { signal: AbortSignal.timeout(ANSWER_LIMIT_MS) })
    return ((await response.json()) as { value: { ready: unknown } }).value.ready === true
  } catch {
    return false
  }
}

async function listen(browser: BrowserName, file: string, env: NodeJS.ProcessEnv): Promise<LocalDriver> {
  for (let tries = 1; ; tries++) {
    const port = await freePort()
    const url = `http://127.0.0.1:${port}`
    const args = LOCAL_BROWSERS[browser].args(port)
    const folder = newFolder()
    try {
      const program = await startProgram({
        file,
        args,
        env,
        folder,
        isReady: () => isDriverAt(url),
      })
      return { ...program, folder, url }
    } catch (error) {
      if (tries === PORT_TRIES) throw error
    }
  }
}

/** Starts a browser's driver program on a loopback port. It serves one session. */
export async function startDriver(browser: BrowserName, headed: boolean): Promise<LocalDriver> {
  const { program, install } = LOCAL_BROWSERS[browser]
  const file = requireProgram(program, install)
  if (browser !== 'webkit' || headed) return listen(browser, file, {})
  const display = await startDisplay()
  try {
    const driver = await listen(browser, file, display.env)
    return { ...driver, stop: () => driver.stop().then(() => display.stop()) }
  } catch (error) {
    await display.stop()
    throw error
  }
}
