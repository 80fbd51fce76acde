import { AsyncLocalStorage } from 'node:async_hooks'
import os from 'node:os'

const tempFolder = new AsyncLocalStorage<string>()

/** Playwright has no option for where profiles go. Code that runs meanwhile still sees the system's folder. */
export async function withTempFolder<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const system = os.tmpdir
  os.tmpdir = () => tempFolder.getStore() ?? system()
  try {
    return await tempFolder.run(folder, work)
  } finally {
    os.tmpdir = system
  }
}
