import type { Driver } from '@proofrun/core'
import { playwrightDriver, remoteDriver } from '@proofrun/playwright'
import type { RunOptions } from '../project/options.ts'
import type { ResolvedTarget, SelectedTarget } from '../project/targets.ts'

type Create = (selected: SelectedTarget, options: RunOptions, tempDir: string) => Driver

const DRIVERS: Record<ResolvedTarget['driver'], Create> = {
  playwright: ({ name, target: { connect } }, { headed = false, browserPath }, tempDir) =>
    connect
      ? remoteDriver({ ...connect, target: name!, tempDir })
      : playwrightDriver({ headed, browserPath, tempDir }),
}

/** It starts nothing until a test needs a browser. */
export const driverFor: Create = (selected, ...rest) => DRIVERS[selected.target.driver](selected, ...rest)
