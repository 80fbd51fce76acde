import { messageOf } from '@proofrun/results'
import { requireDefault } from '../default-export.ts'
import type { Framework } from '../jest-types.ts'
import { CircusFile } from './circus-file.ts'
import { openWorker } from './lifetime.ts'
import { watchLoading } from './loading.ts'
import { prepareSandbox } from './sandbox.ts'

/** jest-circus, with Proofrun's file around its file. */
export const runFile: Framework = async (...args) => {
  const [globalConfig, , environment, runtime, testPath] = args
  const { tempDir, closeLimitMs } = globalConfig.proofrun
  const circus = requireDefault<Framework>(globalConfig.proofrun.circus)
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
