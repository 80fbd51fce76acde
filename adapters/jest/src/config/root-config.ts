import path from 'node:path'
import { type AdapterOptions, isLaunched } from '@proofrun/sdk/wiring'
import { hasFlag } from '../command-line.ts'
import { ENTRIES } from '../entries.ts'
import type { UserConfig } from '../jest-types.ts'
import { standIn } from '../main/stand-ins.ts'
import { E2eFiles } from './e2e-files.ts'
import { e2eProject, isE2eProject } from './e2e-project.ts'
import { unitProject, withoutE2eFiles } from './unit-project.ts'

/** The user's config with an e2e project beside their own. `folder` holds the config. */
export function rootConfig(user: UserConfig, folder: string, options: AdapterOptions): UserConfig {
  const files = new E2eFiles(folder, options)
  const listed = user.projects?.length ? user.projects : undefined
  if (!files.isWanted && !listed) return withoutE2eFiles(user, files)

  const theirs = (listed ?? [unitProject(user, folder)]).map((project) =>
    typeof project === 'string' || isE2eProject(project) ? project : withoutE2eFiles(project, files),
  )
  const isListed = theirs.some(isE2eProject) && Object.keys(options).length === 0
  const projects = isListed || !files.isWanted ? theirs : [...theirs, e2eProject(files, user)]
  const rootDir = path.resolve(folder, user.rootDir ?? '.')
  return {
    ...user,
    projects: isLaunched() ? projects.filter(isE2eProject) : projects,
    ...standIn('testResultsProcessor', ENTRIES.processor, user, rootDir),
    ...(hasFlag('shard') && standIn('testSequencer', ENTRIES.sequencer, user, rootDir)),
  }
}
