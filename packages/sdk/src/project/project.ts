import path from 'node:path'
import type { Secrets } from '@proofrun/core'
import { importConfig } from './config-file.ts'
import { parseConfig, type ResolvedConfig } from './config-schema.ts'
import type { ProjectPlace } from './root.ts'
import { readSecrets } from './secrets.ts'
import { credentialsOf } from './targets.ts'

export interface Project extends ProjectPlace {
  config: ResolvedConfig
  secrets: Secrets
  outputDir: string
}

export async function loadConfig(configFile: string | undefined): Promise<ResolvedConfig> {
  if (configFile === undefined) return parseConfig({}, 'The config')
  return parseConfig(await importConfig(configFile), path.basename(configFile))
}

export async function loadProject(place: ProjectPlace): Promise<Project> {
  const config = await loadConfig(place.configFile)
  return {
    ...place,
    config,
    secrets: readSecrets(place.root, config.secrets, credentialsOf(config.targets)),
    outputDir: path.resolve(place.root, config.outputDir),
  }
}
