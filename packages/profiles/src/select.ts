import { suggest } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { z } from 'zod'
import { type Profile, PROFILES_FILE } from './file.ts'

export const profilesConfig = {
  defaultEnv: z.string().optional(),
  allowProduction: z.boolean().default(false),
  unprotectedEnvs: z.array(z.string()).default(['staging', 'local']),
}

type Config = z.output<z.ZodObject<typeof profilesConfig>> & { baseURL?: string }

interface Options {
  env?: string
  profile?: string[]
  skipProfile?: string[]
  profileTag?: string[]
  loggedIn?: boolean
}

export interface ProfileChoice {
  env: string
  selected: Profile[]
  /** The environment's other profiles. */
  leftOut: Profile[]
  all: Profile[]
  /** Whether writing here needs a person's word. Never so in a project with no profiles file. */
  isProtected: boolean
}

function requireKnown(kind: string, names: string[] = [], known: string[], where: string): void {
  const unknown = names.find((name) => !known.includes(name))
  if (unknown === undefined) return
  const choices = [...new Set(known)].join(', ') || 'none'
  throw usageError(
    `There is no ${kind} "${unknown}" in ${where}. It has: ${choices}.${suggest(unknown, known)}`,
  )
}

/** Which profiles a run uses. `listed` is undefined in a project with no profiles file. `hasLogin` serves `logged-in`. */
export function selectProfiles(
  listed: Profile[] | undefined,
  options: Options,
  config: Config,
  hasLogin: (profile: Profile) => boolean = () => false,
): ProfileChoice {
  const all = listed ?? [
    {
      id: 'default',
      name: 'default',
      env: 'local',
      tags: [],
      ...(config.baseURL && { baseURL: config.baseURL }),
    },
  ]
  const envs = [...new Set(all.map((profile) => profile.env))]
  const { defaultEnv, unprotectedEnvs } = config
  if (defaultEnv !== undefined && !unprotectedEnvs.includes(defaultEnv)) {
    throw usageError(
      `defaultEnv is "${defaultEnv}", which is protected. It may name only ${unprotectedEnvs.join(' or ')} (unprotectedEnvs).`,
    )
  }
  const env = options.env ?? defaultEnv ?? (listed ? undefined : 'local')
  if (env === undefined) {
    // Advice gets pasted, so it never names a protected environment.
    const example = envs.find((each) => unprotectedEnvs.includes(each)) ?? '<name>'
    throw usageError(
      `Choose an environment: ${PROFILES_FILE} has ${envs.join(', ')}. Set PROOFRUN_ENV=${example}, or run: npx proofrun run --env ${example}`,
    )
  }
  requireKnown('environment', [env], envs, listed ? PROFILES_FILE : `a project without ${PROFILES_FILE}`)

  const inEnv = all.filter((profile) => profile.env === env)
  const { profile: wanted, skipProfile = [], profileTag } = options
  const where = `the environment "${env}"`
  requireKnown(
    'profile',
    [...(wanted ?? []), ...skipProfile],
    inEnv.map(({ id }) => id),
    where,
  )
  requireKnown(
    'profile tag',
    profileTag,
    inEnv.flatMap(({ tags }) => tags),
    where,
  )
  const named = inEnv.filter(
    ({ id, tags }) =>
      (wanted?.includes(id) ?? true) &&
      !skipProfile.includes(id) &&
      (profileTag?.some((tag) => tags.includes(tag)) ?? true),
  )
  if (named.length === 0) throw usageError(`The options leave out every profile of ${where}.`)
  const selected = named.filter((profile) => !options.loggedIn || !profile.account || hasLogin(profile))
  if (selected.length === 0) {
    throw usageError(
      `logged-in leaves out every profile of ${where}, as none has a saved login. Sign in with: npx proofrun signin ${named[0]!.id}`,
    )
  }

  const production = selected.find((profile) => profile.production || env === 'production')
  if (production && !config.allowProduction) {
    throw usageError(
      `The profile "${production.id}" is production. To test it, set \`allowProduction: true\` in the Proofrun config.`,
    )
  }
  const isProtected = !!listed && (!!production || !unprotectedEnvs.includes(env))
  return { env, selected, leftOut: inEnv.filter((profile) => !selected.includes(profile)), all, isProtected }
}
