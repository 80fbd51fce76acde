import type { Driver } from '@proofrun/core'
import { connect, type RemoteOptions } from './connect.ts'
import { explain } from './faults.ts'
import { launch, type PlaywrightOptions } from './launch.ts'
import { newRequest } from './request.ts'

export { devices } from './devices.ts'
export { findBrowser } from './find-browser.ts'

/** The part that needs no browser, for a driver whose library has no HTTP client. */
export const httpClient = { newRequest, explain }

export function playwrightDriver(options: PlaywrightOptions): Driver {
  const { browser = 'chromium' } = options
  return {
    name: 'playwright',
    browserName: browser,
    intercepts: browser === 'chromium',
    launch: () => launch(options),
    newRequest,
    explain,
  }
}

/** It cannot serve the write gate: `page.request` and `route.fetch()` are sent by the server, out of our sight. */
export function remoteDriver(options: RemoteOptions): Driver {
  return {
    name: 'playwright',
    browserName: options.browser ?? 'chromium',
    launch: () => connect(options),
    newRequest,
    explain,
  }
}
