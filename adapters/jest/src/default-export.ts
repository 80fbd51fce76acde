import { createRequire } from 'node:module'

/** Loads a module as Jest does its plug-ins: the default export, or all of a CommonJS module. */
export function requireDefault<Export>(file: string): Export {
  const loaded = createRequire(import.meta.url)(file) as { default?: Export }
  return loaded.default ?? (loaded as Export)
}
