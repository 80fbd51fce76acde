import type { Driver } from '@proofrun/core'
import { httpClient, playwrightDriver, remoteDriver } from '@proofrun/playwright'
import { webdriverDriver } from '@proofrun/webdriver'
import type { RunOptions } from '../project/options.ts'
import type { SelectedTarget } from '../project/targets.ts'

/** It starts nothing until a test needs a browser. */
export function driverFor({ name, target }: SelectedTarget, options: RunOptions, tempDir: string): Driver {
  const { headed = false, browserPath } = options
  if (target.driver === 'own') return target.own
  if (target.driver === 'webdriver')
    return webdriverDriver({ ...target, target: name!, headed, browserPath }, httpClient)
  const { browser, connect } = target
  return connect
    ? remoteDriver({ ...connect, browser, target: name!, tempDir })
    : playwrightDriver({ browser, headed, browserPath, tempDir })
}
