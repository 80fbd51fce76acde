import { createRequire } from 'node:module'
import type { createJiti, Jiti } from 'jiti'

/** Node's own type stripping fails on CommonJS projects, enums and imports without an extension. */
export function loaderFor(configFile: string): Jiti {
  const jiti = createRequire(import.meta.url)('jiti') as { createJiti: typeof createJiti }
  return jiti.createJiti(configFile, { moduleCache: false, interopDefault: false, tsconfigPaths: true })
}

/** Undefined for an ES module with no default export. */
export function defaultExportOf(loaded: unknown): unknown {
  const namespace = loaded as
    | { default?: unknown; __esModule?: boolean; [Symbol.toStringTag]?: string }
    | undefined
  const isModule = namespace?.__esModule ?? namespace?.[Symbol.toStringTag] === 'Module'
  return isModule ? defaultExportOf(namespace?.default) : loaded
}
