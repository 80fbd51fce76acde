import { messageOf } from '@proofrun/results'
import { requireDefault } from '../default-export.ts'
import type { Environment, Framework, Runtime } from '../jest-types.ts'
import { CircusFile } from './circus-file.ts'
import { openWorker } from './lifetime.ts'
import { watchLoading } from './loading.ts'
import { prepareSandbox } from './sandbox.ts'

/** A file's tests depend on a run's profiles and options, so a listing shows one entry in their place. */
function listAsWhole(environment: Environment, runtime: Runtime): void {
  runtime.requireModule = () => {}
  runtime.unstable_importModule = async () => {}
  environment.handleTestEvent = (event) => {
    if (event.name === 'setup') event.runtimeGlobals.test.skip('(e2e tests are not listed)', () => {})
  }
}

/** jest-circus, with Proofrun's file around its file. */
export const runFile: Framework = async (...args) => {
  const [globalConfig, , environment, runtime, testPath] = args
  const { tempDir, closeLimitMs } = globalConfig.proofrun
  const circus = requireDefault<Framework>(globalConfig.proofrun.circus)
  if (tempDir === undefined) {
    listAsWhole(environment, runtime)
    return circus(...args)
  }

  const worker = await openWorker(tempDir, closeLimitMs)
  let file
  try {
    file = worker.begin(testPath, environment.global)
  } catch (error) {
    throw Object.assign(new Error(messageOf(error)), { stack: '' })
  }
  try {
    const circusFile = new CircusFile(worker, file, globalConfig)
    prepareSandbox(environment.global)
    environment.handleTestEvent = (event, state) => circusFile.hear(event, state)
    watchLoading(runtime, testPath, circusFile)
    const result = await circus(...args)
    if (circusFile.loadError) throw circusFile.loadError
    return result
  } finally {
    await file.end()
  }
}
