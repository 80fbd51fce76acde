import { readFileSync, statSync } from 'node:fs'
import Module from 'node:module'
import path from 'node:path'
import vm from 'node:vm'
import { sha256, writeAtomically } from '@proofrun/results'

// Compiling playwright-core's 7 MB is a quarter of a worker's start. Node 20 has no compile cache of its own.

const unsaved = new Map<string, vm.Script>()

/** In the `node_modules` that holds the bundle, so whoever can change the cache could change the code anyway. */
function cacheFileOf(bundle: string, source: string): string {
  // Of the source, V8 checks only the length.
  const key = [source.length, statSync(bundle).mtimeMs, process.version, process.arch].join()
  return path.join(bundle, '../../../.cache/proofrun', `${path.basename(bundle)}-${sha256(key).slice(0, 16)}`)
}

/** A CommonJS file as the function that Node would make of it, from V8's code for it where that was saved. */
export function compileCached(source: string, filename: string): (...args: unknown[]) => unknown {
  const file = cacheFileOf(filename, source)
  let cachedData: Buffer | undefined
  try {
    cachedData = readFileSync(file)
  } catch {
    // The first run.
  }
  const script = new vm.Script(Module.wrap(source), {
    filename,
    cachedData,
    importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
  })
  if (script.cachedDataRejected !== false) unsaved.set(file, script)
  return script.runInThisContext() as (...args: unknown[]) => unknown
}

/** Best called late: the cache then holds the functions that were compiled at their first call. */
export function saveCompiledCode(): void {
  try {
    for (const [file, script] of unsaved) writeAtomically(file, script.createCachedData())
  } catch {
    // A read-only installation just compiles each time.
  }
  unsaved.clear()
}
