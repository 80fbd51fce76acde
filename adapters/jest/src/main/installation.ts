import { createRequire } from 'node:module'
import { usageError } from '@proofrun/results'

const CORE = /[\\/]@jest[\\/]core[\\/]build[\\/]index\.js$/

/** The paths of Jest's packages. A strict package manager lets each be found only from one that depends on it. */
export interface Installation {
  version: string
  runner: string
  runtime: string
  circus: string
  environment: string
  sequencer: string
}

/** The Jest that is running in this process, wherever it is installed. */
export function runningJest(): Installation {
  const core = Object.keys(createRequire(import.meta.url).cache).find((file) => CORE.test(file))
  if (!core) throw usageError("Proofrun's runner works only inside Jest 29.7 or 30.")
  const fromCore = createRequire(core)
  const fromConfig = createRequire(fromCore.resolve('jest-config'))
  return {
    version: (fromCore('../package.json') as { version: string }).version,
    runner: fromCore.resolve('jest-runner'),
    runtime: fromCore.resolve('jest-runtime'),
    circus: fromConfig.resolve('jest-circus/runner'),
    environment: fromConfig.resolve('jest-environment-node'),
    sequencer: fromConfig.resolve('@jest/test-sequencer'),
  }
}
