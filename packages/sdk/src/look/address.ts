import type { Profile } from '@proofrun/profiles'
import { truncate, usageError } from '@proofrun/results'
import { type LoginProject, profileNamed } from '../logins/project.ts'

export function chooseProfile(project: LoginProject, id: string | undefined): Profile {
  const { profiles, config } = project
  const likely = profiles.length === 1 ? profiles : profiles.filter(({ env }) => env === config.defaultEnv)
  if (id === undefined && likely.length !== 1)
    throw usageError(`Name a profile. The project has: ${profiles.map((each) => each.id).join(', ')}.`)
  return profileNamed(id ?? likely[0]!.id, project)
}

const originsOf = ({ baseURL, origins = [] }: Profile): string[] => [new URL(baseURL!).origin, ...origins]

export function isOwn({ protocol, origin }: URL, profile: Profile): boolean {
  return /^https?:$/.test(protocol) && originsOf(profile).includes(origin)
}

export function addressOf(profile: Profile, path: string = profile.startPath ?? '/'): string {
  const { id, baseURL } = profile
  if (!baseURL) throw usageError('There is no app to open. Set baseURL in the Proofrun config.')
  if (URL.canParse(path, baseURL) && isOwn(new URL(path, baseURL), profile))
    return new URL(path, baseURL).href
  throw usageError(
    `"${truncate(path, 200)}" is not on ${originsOf(profile).join(' or ')}, the site of "${id}". Give a path such as /orders.`,
  )
}
