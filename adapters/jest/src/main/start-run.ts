import { usageError } from '@proofrun/results'
import { Coordinator } from '@proofrun/sdk/coordinator'
import { hasFlag } from '../command-line.ts'
import type { GlobalConfig, ProjectConfig, ProjectSettings } from '../jest-types.ts'
import { runningJest } from './installation.ts'
import { unshardedFiles } from './unsharded-files.ts'

/** Jest's reporter holds back what is written to stderr, and loses it when the process exits in mid-run. */
function directStderr(): NodeJS.WriteStream {
  const { stderr } = process
  const stream = Object.getPrototypeOf(stderr) as NodeJS.WriteStream
  return Object.create(stderr, { write: { value: stream.write.bind(stderr) } }) as NodeJS.WriteStream
}

export function settingsOf({ testEnvironmentOptions }: ProjectConfig): ProjectSettings {
  if (testEnvironmentOptions.proofrun) return testEnvironmentOptions.proofrun
  throw usageError(
    "Proofrun keeps its settings in the e2e project's testEnvironmentOptions, which were replaced. Set that option in the config of your unit tests, not on the command line.",
  )
}

/** Starts the coordinator for these files of one project. */
export function startRun(
  project: ProjectConfig,
  files: string[],
  { bail, maxWorkers, shard, testNamePattern, watch, watchAll }: Partial<GlobalConfig>,
): Promise<Coordinator> {
  const { wiring, limitsWorkers } = settingsOf(project)
  const fromFlag = hasFlag('maxWorkers', 'w', 'runInBand', 'i')
  return Coordinator.start({
    wiring,
    runner: { name: 'jest', version: runningJest().version },
    files,
    allFiles: unshardedFiles.get(project),
    selection: {
      testNamePattern: testNamePattern || undefined,
      shard: shard && { index: shard.shardIndex, total: shard.shardCount },
    },
    watch: !!(watch || watchAll),
    workers: maxWorkers && (fromFlag || limitsWorkers) ? { count: maxWorkers, fromFlag } : undefined,
    output: directStderr(),
    // There is nothing to cancel: `isStopped` is asked before each file.
    cancel() {},
    bails: !!bail,
  })
}
