import { createRequire } from 'node:module'
import type { ContextOptions } from '@proofrun/core'
import { type Bridge, BRIDGE } from './bridge.ts'

let list: Record<string, ContextOptions> | undefined

/** Loaded at first use. A config has no bridge to ask. */
function load(): Record<string, ContextOptions> {
  const source = (Reflect.get(globalThis, BRIDGE) ??
    createRequire(import.meta.url)('./device-list.mjs')) as Pick<Bridge, 'devices'>
  return (list ??= source.devices())
}

/**
 * Context options that emulate a phone, a tablet or a desktop, by name.
 *
 * @example
 * test.use({ ...devices['Pixel 7'] })
 */
export const devices: Record<string, ContextOptions> = new Proxy(
  {},
  {
    get(_target, name) {
      // Module loaders look at exports to see what they are.
      if (typeof name === 'symbol' || name in {} || ['then', '__esModule', 'default'].includes(name))
        return undefined
      if (name in load()) return load()[name]
      // Spreading undefined would test a desktop under the name of a phone.
      throw new Error(`There is no device named "${name}". Object.keys(devices) lists them.`)
    },
    ownKeys: () => Object.keys(load()),
    getOwnPropertyDescriptor: (_target, name: string) => Object.getOwnPropertyDescriptor(load(), name),
  },
)
