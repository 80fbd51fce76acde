import inspector from 'node:inspector'
import { requireDefault } from '../default-export.ts'
import type { GlobalConfig, JestRunner, ProjectConfig, TestFile, WorkerConfig } from '../jest-types.ts'
import { runningJest } from './installation.ts'
import { sandboxConfig } from './sandbox-config.ts'

export type Emit = (event: string, payload: unknown[]) => Promise<unknown>

interface FilesRun {
  globalConfig: GlobalConfig
  context: unknown
  emit: Emit
  tempDir: string
  workers: number
  isStopped(this: void): boolean
}

type RunnerClass = new (globalConfig: WorkerConfig, context: unknown) => JestRunner
type RuntimeClass = { createResolver(config: ProjectConfig, moduleMap: unknown): unknown }

const FILE_EVENTS = ['test-file-start', 'test-file-success', 'test-file-failure']
const CASE_EVENTS = ['test-case-start', 'test-case-result']
/** How long Jest waits for a worker to exit, in the versions where that cannot be set. */
const FIXED_PATIENCE_MS = 500
const PATIENCE_MS = 5000

/** Runs the files of one project with Jest's own runner. */
export async function runFiles(tests: TestFile[], run: FilesRun): Promise<void> {
  const { globalConfig, tempDir, emit } = run
  const jest = runningJest()
  const { context } = tests[0]!
  const config = sandboxConfig(context.config, jest)
  const resolver = requireDefault<RuntimeClass>(jest.runtime).createResolver(config, context.moduleMap)
  const originals = new Map(
    tests.map((test) => [{ ...test, context: { ...context, config, resolver } }, test] as const),
  )

  const patienceMs = 'workerGracefulExitTimeout' in globalConfig ? PATIENCE_MS : FIXED_PATIENCE_MS
  const runner = new (requireDefault<RunnerClass>(jest.runner))(
    {
      ...globalConfig,
      maxWorkers: Math.min(run.workers, tests.length),
      randomize: false,
      workerGracefulExitTimeout: patienceMs,
      workerIdleMemoryLimit: undefined,
      workerThreads: false,
      proofrun: { circus: jest.circus, tempDir, closeLimitMs: patienceMs * 0.4 },
    },
    run.context,
  )
  for (const event of CASE_EVENTS) runner.on(event, (payload) => emit(event, payload))
  for (const event of FILE_EVENTS)
    runner.on(event, ([test, ...rest]) => emit(event, [originals.get(test as never), ...rest]))

  // Even one file gets a process of its own, which can be ended when a test blocks it.
  const serial = !!inspector.url() || globalConfig.detectOpenHandles
  // This watcher never announces a change, at which Jest would kill workers that are still cleaning up.
  await runner.runTests([...originals.keys()], { isInterrupted: run.isStopped, on() {} }, { serial })
  if (serial) await (await import('../worker/lifetime.ts')).closeWorker()
}
