import { existsSync } from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Secrets } from '@proofrun/core'
import { messageOf, usageError } from '@proofrun/results'
import { defaultExportOf, loaderFor } from './config-file.ts'
import { parseConfig, type ResolvedConfig } from './config-schema.ts'
import { placeOf, type ProjectPlace } from './root.ts'
import { readSecrets } from './secrets.ts'

export interface Project extends ProjectPlace {
  config: ResolvedConfig
  secrets: Secrets
  outputDir: string
}

export async function loadConfig(configFile: string | undefined): Promise<ResolvedConfig> {
  if (configFile === undefined) return parseConfig({}, 'The config')
  if (!existsSync(configFile))
    throw usageError(`There is no Proofrun config at ${configFile}. Correct the adapter's \`config\` option.`)
  const name = path.basename(configFile)
  let given: unknown
  try {
    given = await defaultExportOf(await loaderFor(configFile).import(configFile))
  } catch (error) {
    throw usageError(
      `${name} could not be loaded: ${stripVTControlCharacters(messageOf(error)).split('\nRequire stack:')[0]}`,
    )
  }
  if (given === undefined)
    throw usageError(`${name} exports no config. End it with: export default defineConfig({…})`)
  return parseConfig(given, name)
}

export async function loadProject(place: ProjectPlace): Promise<Project> {
  const config = await loadConfig(place.configFile)
  return {
    ...place,
    config,
    secrets: readSecrets(place.root, config.secrets),
    outputDir: path.resolve(place.root, config.outputDir),
  }
}

/** A run that a broken config refused lies in the default folder, so that is where to look then. */
export async function outputDirOf(root: string): Promise<string> {
  const fallback = path.join(root, '.proofrun')
  try {
    return path.resolve(root, (await loadConfig(placeOf(root).configFile)).outputDir)
  } catch (error) {
    if (existsSync(path.join(fallback, 'runs'))) return fallback
    throw error
  }
}
