import Module, { createRequire } from 'node:module'
import path from 'node:path'
import { realTimers } from '@proofrun/core'
import type * as Playwright from 'playwright-core'
import { compileCached } from './code-cache.ts'

type Compile = (this: Module, source: string, file: string, ...rest: unknown[]) => unknown

const BUNDLE = /playwright-core[\\/]lib[\\/]\w+Bundle\.js$/
const TIMERS = 'proofrun.timers'
let loaded: typeof Playwright | undefined

/**
 * playwright-core reads the global timers at each use, so a test that fakes them would hang it. Its
 * bundles are given the real ones as local names while they load.
 */
export function loadPlaywright(): typeof Playwright {
  if (loaded) return loaded
  const prototype = Module.prototype as unknown as { _compile: Compile }
  const compile = prototype._compile
  const prefix = `"use strict";var {${Object.keys(realTimers).join()}}=globalThis[Symbol.for("${TIMERS}")];`
  Reflect.set(globalThis, Symbol.for(TIMERS), realTimers)
  prototype._compile = function (source, file, ...rest) {
    if (!BUNDLE.test(file)) return compile.call(this, source, file, ...rest)
    const run = compileCached(prefix + source, file)
    return run.call(this.exports, this.exports, createRequire(file), this, file, path.dirname(file))
  }
  try {
    return (loaded = createRequire(import.meta.url)('playwright-core') as typeof Playwright)
  } finally {
    prototype._compile = compile
  }
}
