import type { Coordinator } from '@proofrun/sdk/coordinator'
import type { Wiring } from '@proofrun/sdk/wiring'
import type { Reporter, TestProject, Vitest } from 'vitest/node'
import { inShard, watchSharding } from './shards.ts'
import { isVitest4 } from './version.ts'

/** What a worker is told. `wiring` stands until a run starts, so a worker that gets it is only to list tests. */
export type Provided = { tempDir: string } | { refusal: string } | { wiring: Wiring }

export function provide(project: TestProject, provided: Provided): void {
  project.provide('proofrun' as never, provided as never)
}

export const isE2e = ({ config }: TestProject): boolean => !!config.runner?.endsWith('vitest-runner.mjs')

const SIGNALS = ['SIGINT', 'SIGTERM'] as const
/** Reporters whose stdout a program reads. */
const MACHINE_REPORTERS = new Set(['json', 'junit', 'tap', 'tap-flat'])

/** Vitest's own listener exits 1 ms after a signal. Gives the way to put it back. */
function suspendExitOnSignal(): () => void {
  const taken = SIGNALS.flatMap((signal) =>
    process
      .listeners(signal)
      .filter(({ name }) => name === 'onExit')
      .map((listener) => ({ signal, listener })),
  )
  for (const { signal, listener } of taken) process.off(signal, listener)
  return () => taken.forEach(({ signal, listener }) => process.once(signal, listener))
}

/** The reporter that runs a project's coordinator. It does nothing in a run with no e2e file. */
export function coordinate(vitest: Vitest, project: TestProject, wiring: Wiring): Reporter {
  const { config } = vitest
  const forMachine = config.reporters.some(
    (reporter) => Array.isArray(reporter) && MACHINE_REPORTERS.has(reporter[0]),
  )
  const isOurs = (each: { project: TestProject }): boolean => each.project === project
  const unsharded = isVitest4(vitest) ? undefined : watchSharding(vitest)
  let active: { coordinator: Coordinator; resume: () => void } | undefined

  return {
    async onTestRunStart(specifications) {
      const shardOfAll =
        config.shard && !isVitest4(vitest) && (await project.globTestFiles()).testFiles.length > 0
      if (config.mergeReports || !(shardOfAll || specifications.some(isOurs))) return
      // In watch mode a new run is announced before the last one has ended.
      await active?.coordinator.finish()
      const { Coordinator } = await import('@proofrun/sdk/coordinator')
      const count = config.maxWorkers
      const resume = suspendExitOnSignal()
      const coordinator = await Coordinator.start({
        wiring,
        runner: { name: 'vitest', version: vitest.version },
        files: (await inShard(vitest, specifications)).filter(isOurs).map(({ moduleId }) => moduleId),
        allFiles: (unsharded ? unsharded() : specifications)?.filter(isOurs).map(({ moduleId }) => moduleId),
        selection: {
          testNamePattern: vitest.getGlobalTestNamePattern()?.source,
          shard: config.shard && { index: config.shard.index, total: config.shard.count },
        },
        watch: config.watch,
        workers: count
          ? {
              count,
              fromFlag: process.argv.some((arg) =>
                /^--(?:no-)?(?:max-?workers|file-?parallelism|inspect)/i.test(arg),
              ),
            }
          : undefined,
        output: forMachine ? process.stderr : process.stdout,
        cancel: () => void vitest.cancelCurrentRun('keyboard-input').catch(() => {}),
        bails: !!config.bail,
      })
      active = { coordinator, resume }
      const { refusal, tempDir, workers } = coordinator
      // With the number 1 Vitest hands its one worker all files at once, and a crash would lose the rest.
      project.config.maxWorkers = workers === 1 ? ('1' as never) : workers
      provide(project, refusal === undefined ? { tempDir } : { refusal })
    },

    async onTestRunEnd(modules, errors, reason) {
      if (!active) return
      const { coordinator, resume } = active
      active = undefined
      const others = modules.filter((module) => !isE2e(module.project))
      const paths = new Set<unknown>(others.map(({ moduleId }) => moduleId))
      if (
        others.some((module) => module.state() === 'failed') ||
        errors.some((error) => paths.has(error.VITEST_TEST_PATH))
      ) {
        const { noteUnitFailure } = await import('@proofrun/sdk/coordinator')
        noteUnitFailure()
      }
      const bailed = config.bail && modules.some((module) => module.state() === 'failed')
      const { exitCode } = await (reason === 'interrupted'
        ? coordinator.stop(bailed ? 'bail' : 'cancelled')
        : coordinator.finish())
      if (exitCode && !config.watch) process.exitCode ||= exitCode
      coordinator.printSummary()
      resume()
    },
  }
}
