import type { Driver } from '@proofrun/core'
import { isNative } from './native/identity.ts'
import { type Http, newRequest } from './network/client.ts'
import { familyOf } from './programs/browsers.ts'
import { browserOf } from './session/browser.ts'
import { explain } from './session/errors.ts'
import { openSession, type SessionOptions } from './session/open.ts'

export { credentialsIn } from './session/endpoint.ts'

function browserNameOf({ browser, url, capabilities }: SessionOptions): string {
  return browser ?? (url === undefined ? 'chromium' : (familyOf(capabilities) ?? 'unknown'))
}

/** It cannot serve the write gate: in every browser, some writes leave without BiDi telling of them. */
export function webdriverDriver(options: SessionOptions, http: Http): Driver {
  const browserName = !options.browser && isNative(options.capabilities) ? 'native' : browserNameOf(options)
  return {
    name: 'webdriver',
    browserName,
    async launch() {
      const open = (): ReturnType<typeof openSession> => openSession(options)
      const session = await open()
      if (!isNative(session.client.capabilities)) return browserOf(session, browserName, http, open)
      const { nativeBrowser } = await import('./native/browser.ts')
      return nativeBrowser(session, open)
    },
    newRequest: (contextOptions) => newRequest(http, contextOptions),
    explain,
  }
}
