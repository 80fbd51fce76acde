import { messageOf } from '@proofrun/results'
import type { Coordinator } from '@proofrun/sdk/coordinator'
import { ENTRIES } from '../entries.ts'
import type { FileResult, GlobalConfig, ProjectConfig, TestFile, Watcher } from '../jest-types.ts'
import { type Emit, runFiles } from './run-files.ts'
import { finishedRuns } from './finished-runs.ts'
import { settingsOf, startRun } from './start-run.ts'

/** Jest's side of a run. */
export interface Scheduler {
  globalConfig: GlobalConfig
  context: unknown
  watcher: Watcher
  emit: Emit
}

async function refuse(tests: TestFile[], message: string, emit: Emit): Promise<void> {
  for (const test of tests) {
    await emit('test-file-start', [test])
    await emit('test-file-failure', [test, { message, stack: '' }])
  }
}

/** For `--collectTests`, where Jest loads the files and runs nothing. */
async function list(project: ProjectConfig, tests: TestFile[], scheduler: Scheduler): Promise<void> {
  const { openListing } = await import('@proofrun/sdk/worker')
  const listing = await openListing(settingsOf(project).wiring).catch((error: unknown) =>
    refuse(tests, messageOf(error), scheduler.emit),
  )
  if (!listing) return
  try {
    await runFiles(tests, { ...scheduler, tempDir: listing.tempDir, workers: 1, isStopped: () => false })
  } finally {
    listing.close()
  }
}

async function runUnder(coordinator: Coordinator, tests: TestFile[], scheduler: Scheduler): Promise<void> {
  const { bail } = scheduler.globalConfig
  let failures = 0
  let bailedAt: unknown[] | undefined
  // Jest hands out the next file before it tells of the last one's result, so tests are counted as they end.
  let failedTests = 0
  const isStopped = (): boolean => coordinator.isStopped || (bail > 0 && failedTests >= bail)
  const emit: Emit = async (event, payload) => {
    if (event === 'test-case-result' && (payload[1] as { status: string }).status === 'failed') failedTests++
    // These are the files that a stop kept from starting.
    if (event === 'test-file-failure' && isStopped()) return
    if (event !== 'test-file-success') return scheduler.emit(event, payload)
    failures += (payload[1] as FileResult).numFailingTests
    if (!bail || failures < bail) return scheduler.emit(event, payload)
    // Jest exits as soon as it hears of this result, so the run is finished first.
    bailedAt ??= payload
    void coordinator.stop('bail')
  }
  const { tempDir, workers } = coordinator
  await runFiles(tests, { ...scheduler, emit, tempDir, workers, isStopped })
  await coordinator.finish()
  if (bailedAt) await scheduler.emit('test-file-success', bailedAt)
}

/** One Proofrun run: the selected files of one e2e project. */
export async function runProject(
  project: ProjectConfig,
  tests: TestFile[],
  scheduler: Scheduler,
): Promise<void> {
  const { globalConfig, watcher } = scheduler
  if (globalConfig.collectTests) return list(project, tests, scheduler)

  const files = tests.map(({ path }) => path)
  const coordinator = await startRun(project, files, globalConfig)
  const follow = (): void => void (watcher.isInterrupted() && coordinator.stop('cancelled'))
  watcher.on('change', follow)
  follow()
  if (coordinator.refusal === undefined) await runUnder(coordinator, tests, scheduler)
  else await refuse(tests, coordinator.refusal, scheduler.emit)

  const passed = (await coordinator.finish()).status === 'passed'
  const printSummary = (): void => coordinator.printSummary()
  if (globalConfig.testResultsProcessor === ENTRIES.processor)
    finishedRuns.push({ files, passed, printSummary })
  // Without our processor the summary comes at the exit, which watch mode does not reach.
  else if (!coordinator.decidesExit) printSummary()
}
