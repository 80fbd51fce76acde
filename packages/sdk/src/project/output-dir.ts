import { existsSync } from 'node:fs'
import path from 'node:path'
import { importConfig } from './config-file.ts'
import { placeOf } from './root.ts'

/** A run that a broken config refused lies in the default folder, so that is where to look then. */
export async function outputDirOf(root: string): Promise<string> {
  const fallback = path.join(root, '.proofrun')
  const { configFile } = placeOf(root)
  if (configFile === undefined) return fallback
  const hasRuns = existsSync(path.join(fallback, 'runs'))
  try {
    const given = await importConfig(configFile)
    // Valid or not, this config gives the same answer, and its schema would load every extension.
    if (hasRuns && (given as { outputDir?: unknown } | null)?.outputDir === undefined) return fallback
    const { parseConfig } = await import('./config-schema.ts')
    return path.resolve(root, parseConfig(given, path.basename(configFile)).outputDir)
  } catch (error) {
    if (hasRuns) return fallback
    throw error
  }
}
