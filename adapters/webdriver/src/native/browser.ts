import type { DriverBrowser, DriverPage } from '@proofrun/core'
import { App } from './app.ts'
import { type AppSession, Device } from './device.ts'
import { infoOf } from './identity.ts'
import { pageOf } from './page.ts'
import { allowOnly, unsupported } from './refusals.ts'

/** A device, on which each context is a new session: that is when Appium resets the app. */
export function nativeBrowser(first: AppSession, open: () => Promise<AppSession>): DriverBrowser {
  const info = infoOf(first.client.capabilities)
  let unused: AppSession | undefined = first
  let current: Promise<Device | undefined> = Promise.resolve(undefined)
  let connected = true

  async function nextSession(last: Device | undefined): Promise<AppSession> {
    if (last?.isClosed() === false)
      throw unsupported('a second context while one is open. A device runs one session at a time.')
    await last?.close()
    const session = unused
    unused = undefined
    return session ?? open()
  }

  return {
    info,
    isConnected: () => connected,
    async newContext(options, observer) {
      if (observer.check) throw unsupported("the write gate, since the app's requests cannot be seen")
      // Every test is given the default viewport, asked for or not.
      const { viewport, ...others } = options
      if (viewport && (viewport.width !== 1280 || viewport.height !== 720))
        throw unsupported('the option viewport')
      allowOnly(others, ['baseURL', 'testIdAttribute', 'hasTouch'])
      const last = current
      const opening = last
        .then(nextSession)
        .then((session) => new Device(session, (what) => observer.lost(what)))
      current = opening.catch(() => last)
      const device = await opening
      let page: DriverPage | undefined
      return {
        observes: false,
        commands: {},
        newPage() {
          if (page) return Promise.reject(unsupported('a second page'))
          page = pageOf(new App(device, options.testIdAttribute), info.name)
          observer.page(page)
          return Promise.resolve(page)
        },
        // A device may take long to end a session. The next context waits for it, and so does the worker's end.
        close: () => Promise.resolve(void device.close()),
        native: () => device.native,
      }
    },
    async close() {
      connected = false
      await Promise.allSettled([unused?.close(), current.then((device) => device?.close())])
    },
    native: () => {
      throw unsupported('browser.native(). Use page.native().')
    },
  }
}
