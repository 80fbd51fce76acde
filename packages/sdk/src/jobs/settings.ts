import { realpathSync } from 'node:fs'
import path from 'node:path'
import { suggest } from '@proofrun/core'
import { relativePath, usageError } from '@proofrun/results'
import { convertPathToPattern, glob } from 'tinyglobby'
import type { RunSettings } from '../launch/index.ts'
import { findRunner } from '../launch/runners.ts'
import { loadConfig } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { DEFAULT_MATCH } from '../wiring/index.ts'

export interface JobSettings extends Omit<RunSettings, 'root' | 'args'> {
  /** E2e files, from the project root. All of them when absent or empty. */
  files?: string[]
}

/** The project's e2e files, from its root. */
export async function e2eFiles(root: string): Promise<string[]> {
  const { testMatch = DEFAULT_MATCH } = await loadConfig(placeOf(root).configFile)
  const ignore = ['**/node_modules/**', '**/.git/**', '**/dist/**']
  return (await glob(testMatch, { cwd: root, dot: true, ignore, expandDirectories: false })).toSorted()
}

/** Absolute paths, which no runner takes for flags. */
async function argsFor(root: string, files: string[], wanted: RunSettings['runner']): Promise<string[]> {
  const known = await e2eFiles(root)
  const chosen = new Set(files.map((file) => relativePath(root, path.resolve(root, file))))
  const stranger = [...chosen].find((file) => !known.includes(file))
  if (stranger !== undefined)
    throw usageError(
      `${JSON.stringify(stranger)} is not an e2e file of this project.${suggest(stranger, known)}`,
    )
  const { name } = findRunner(root, wanted)
  // The runners know files by their real paths.
  const realRoot = realpathSync(root)
  const paths = Array.from(chosen, (file) => path.join(realRoot, file))
  if (name === 'jest') return ['--runTestsByPath', ...paths]
  // Vitest takes a path for a part of a name, so that cart.e2e.ts would bring old-cart.e2e.ts along.
  const parts = Array.from(chosen, (file) => file.toLowerCase())
  const lookalikes = known.filter(
    (file) => !chosen.has(file) && parts.some((part) => file.toLowerCase().includes(part)),
  )
  return [
    ...paths,
    ...lookalikes.map((file) => `--exclude=${convertPathToPattern(path.join(realRoot, file))}`),
  ]
}

/** What `launch` and `writersOf` take. */
export async function runSettingsOf(root: string, settings: JobSettings): Promise<RunSettings> {
  const { files = [], ...given } = settings
  const { allowWrites = '', updateBaselines = [], runId = '' } = given
  return {
    ...given,
    // Never from this process's variables. Empty, since a .env file that the config loads fills in what is absent.
    allowWrites,
    updateBaselines,
    // One id cannot serve the many runs of a server.
    runId,
    root,
    args: files.length > 0 ? await argsFor(root, files, given.runner) : [],
  }
}
