import {
  addToProfiles,
  loginFile,
  type Profile,
  type ProfileEntry,
  readProfiles,
  removeFromProfiles,
} from '@proofrun/profiles'
import { existsSync } from 'node:fs'
import { relativePath, usageError } from '@proofrun/results'
import { isAllowed, isProduction, isProtected, loginProjectAt } from '../logins/project.ts'
import { loadProject } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { unknownName } from '../project/unknown-name.ts'
import { refuseWeakening } from './weakening.ts'

export type { Profile, ProfileEntry }

export interface ListedProfile extends Profile {
  /** Writing needs a person's word. */
  protected: boolean
  production: boolean
  /** False for production, without `allowProduction`. */
  allowed: boolean
}

export interface ProfileList {
  schemaVersion: 1
  /** Without `profiles.yaml` there is the one profile `default`, and no write gate. */
  hasFile: boolean
  /** The environment of a run that names none. */
  defaultEnv?: string
  envs: { name: string; protected: boolean; profiles: string[] }[]
  profiles: ListedProfile[]
}

export interface ProfileChange {
  id: string
  file: 'profiles.yaml'
  /** What else follows from the change, a sentence each. */
  notes: string[]
}

export interface AddOptions {
  /** For agents: refuses a profile through which a protected site could be written to, or production reached. */
  keepGate?: boolean
}

export async function listProfiles(root: string): Promise<ProfileList> {
  const project = await loginProjectAt(root)
  const hasFile = (await readProfiles(project.root)) !== undefined
  const profiles = project.profiles.map((profile) => ({
    ...profile,
    protected: hasFile && isProtected(profile, project),
    production: isProduction(profile),
    allowed: isAllowed(profile, project),
  }))
  const envs = [...new Set(profiles.map(({ env }) => env))].map((name) => {
    const own = profiles.filter(({ env }) => env === name)
    return { name, protected: own.some((each) => each.protected), profiles: own.map(({ id }) => id) }
  })
  const defaultEnv = project.config.defaultEnv ?? (hasFile ? undefined : 'local')
  return { schemaVersion: 1, hasFile, defaultEnv, envs, profiles }
}

/** Adds an entry to `profiles.yaml`, which is created if need be. The entry is validated here. */
export async function addProfile(
  root: string,
  entry: ProfileEntry,
  { keepGate = false }: AddOptions = {},
): Promise<ProfileChange> {
  const project = await loadProject(placeOf(root))
  const { added, others } = addToProfiles(project.root, entry, (profile, existing) => {
    if (keepGate) refuseWeakening(profile, existing, project)
  })
  const { id, env, account } = added
  const notes = [
    others.length === 0 &&
      `profiles.yaml was created, so the profile "default" at the config's baseURL is gone, and test ids and baselines follow the new profile.`,
    others.length === 0 &&
      project.config.defaultEnv !== env &&
      `There is no default environment now: a run must name one, as with --env ${isProtected(added, project) ? '<name>' : env}, unless the config sets defaultEnv.`,
    others.some((other) => other.env === env) && `Each run in "${env}" now runs its tests as "${id}" too.`,
    !isAllowed(added, project) &&
      'It is production, so runs are refused unless the config has allowProduction: true.',
    account !== undefined && !project.config.signin && `It needs a login: npx proofrun signin ${id}`,
  ]
  return { id, file: 'profiles.yaml', notes: notes.filter((note) => typeof note === 'string') }
}

async function listedProfile(root: string, id: string): Promise<Profile> {
  const profiles = await readProfiles(root)
  if (!profiles) throw usageError('There is no profiles.yaml yet. Add a profile to create it.')
  const ids = profiles.map((profile) => profile.id)
  if (!ids.includes(id)) throw unknownName('profile', id, ids)
  return profiles[ids.indexOf(id)]!
}

/** Adds a copy of a profile, with `changes`. Its login is not copied, nor are its `origins` into another environment. */
export async function duplicateProfile(
  root: string,
  id: string,
  changes: Partial<ProfileEntry> & { id: string },
  options?: AddOptions,
): Promise<ProfileChange> {
  const { name, tags, ...source } = await listedProfile(root, id)
  const given = Object.fromEntries(
    Object.entries<unknown>(changes).filter(([, value]) => value !== undefined),
  )
  if ((changes.env ?? source.env) !== source.env) delete source.origins
  const copy = { ...source, ...(name !== id && { name: `${name} (copy)` }), ...(tags.length > 0 && { tags }) }
  return addProfile(root, { ...copy, ...given } as ProfileEntry, options)
}

/** Its saved login, baselines and pins stay. */
export async function deleteProfile(root: string, id: string): Promise<ProfileChange> {
  await listedProfile(root, id)
  const { movedAnchors } = removeFromProfiles(root, id)
  const login = loginFile(root, id)
  const notes = [
    ...movedAnchors.map(
      (name) => `Others use its anchor "&${name}", which now stands where it is first used.`,
    ),
    ...(existsSync(login) ? [`Its saved login is still in ${relativePath(root, login)}.`] : []),
  ]
  return { id, file: 'profiles.yaml', notes }
}
