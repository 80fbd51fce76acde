import type { ContextOptions } from '@proofrun/core'
import { loadPlaywright } from './load.ts'

/** Playwright's list, without the engine of each device: all are emulated in the browser at hand. */
export function devices(): Record<string, ContextOptions> {
  const entries = Object.entries(loadPlaywright().devices)
  return Object.fromEntries(
    entries.map(([name, { defaultBrowserType: _engine, ...options }]) => [name, options]),
  )
}
