import { type Profile, readProfiles } from '@proofrun/profiles'
import { usageError } from '@proofrun/results'
import { loadProject, type Project } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { unknownName } from '../project/unknown-name.ts'

export interface LoginProject extends Project {
  profiles: Profile[]
}

export async function loginProjectAt(root: string): Promise<LoginProject> {
  const project = await loadProject(placeOf(root))
  const { baseURL = project.config.use.baseURL } = project.config
  const profiles = await readProfiles(project.root)
  return {
    ...project,
    profiles: profiles ?? [{ id: 'default', name: 'default', env: 'local', tags: [], baseURL }],
  }
}

export const isProduction = ({ production, env }: Profile): boolean => !!production || env === 'production'

/** A project that may not test production has no use for a login to it, and is safer without one on disk. */
export const isAllowed = (profile: Profile, { config }: Project): boolean =>
  config.allowProduction || !isProduction(profile)

export const isProtected = (profile: Profile, { config }: Project): boolean =>
  isProduction(profile) || !config.unprotectedEnvs.includes(profile.env)

/** The profile that a person asks to open. */
export function profileNamed(id: string, project: LoginProject): Profile {
  const ids = project.profiles.map((each) => each.id)
  const profile = project.profiles[ids.indexOf(id)]
  if (!profile) throw unknownName('profile', id, ids)
  if (isAllowed(profile, project)) return profile
  throw usageError(
    `The profile "${id}" is production. To open it, set \`allowProduction: true\` in the Proofrun config.`,
  )
}
