import { once } from 'node:events'
import { connect } from 'node:net'
import { type BrowserName, LOCAL_BROWSERS } from './browsers.ts'
import { startDisplay } from './display.ts'
import type { Guarded } from './guarded.ts'
import { freePort, newFolder, requireProgram, startProgram } from './start.ts'

/** Another process can take a port between our finding it free and the program's listening on it. */
const PORT_TRIES = 3

export interface LocalDriver extends Guarded {
  url: string
  folder: string
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1')
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy())
}

async function listen(browser: BrowserName, file: string, env: NodeJS.ProcessEnv): Promise<LocalDriver> {
  for (let tries = 1; ; tries++) {
    const port = await freePort()
    const args = LOCAL_BROWSERS[browser].args(port)
    const folder = newFolder()
    try {
      const program = await startProgram({
        file,
        args,
        env,
        folder,
        isReady: () => isListening(port),
      })
      return { ...program, folder, url: `http://127.0.0.1:${port}` }
    } catch (error) {
      if (tries === PORT_TRIES || !(await isListening(port))) throw error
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
