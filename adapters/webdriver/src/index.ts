import type { Driver } from '@proofrun/core'
import { browserOf } from './session/browser.ts'
import { explain } from './session/errors.ts'
import { openSession, type SessionOptions } from './session/open.ts'

export { credentialsIn } from './session/endpoint.ts'

const FAMILIES: [RegExp, string][] = [
  [/chrom|edge/i, 'chromium'],
  [/firefox/i, 'firefox'],
  [/safari|webkit|minibrowser/i, 'webkit'],
]

function browserNameOf({ browser, url, capabilities: { browserName } }: SessionOptions): string {
  if (browser || url === undefined) return browser ?? 'chromium'
  if (typeof browserName !== 'string' || !browserName) return 'unknown'
  return FAMILIES.find(([pattern]) => pattern.test(browserName))?.[1] ?? browserName
}

export function webdriverDriver(options: SessionOptions): Driver {
  const browserName = browserNameOf(options)
  return {
    name: 'webdriver',
    browserName,
    launch: async () => browserOf(await openSession(options), browserName),
    explain,
  }
}
