import { type Extension, oneOrMany, suggest } from '@proofrun/core'
import { z } from 'zod'
import type { ProfileChoice } from './select.ts'

export interface ProfileTestOptions {
  /** The ids of the only profiles that the test runs under. */
  profiles?: string | string[]
  /** The only environments that the test runs in. */
  envs?: string | string[]
  /** The environments in which the test may change data. Elsewhere it is skipped. */
  writes?: string | string[]
}

export function profilesExtension({ env, all }: ProfileChoice): Extension {
  const ids = all.map(({ id }) => id)
  // A misspelt id would skip the test everywhere.
  const id = z.string().refine((given) => ids.includes(given), {
    error: ({ input }) =>
      `there is no profile "${String(input)}".${suggest(String(input), ids)}`.slice(0, -1),
  })
  return {
    testOptions: { profiles: oneOrMany(id), envs: oneOrMany(z.string()) },
    plan(test, options) {
      const { profiles, envs } = options as { profiles?: string[]; envs?: string[] }
      if (envs && !envs.includes(env))
        return { skip: `It runs only in ${envs.join(', ')}, and this is ${env}.` }
      if (profiles && !profiles.includes(test.profile))
        return { skip: `It runs only under ${profiles.join(', ')}.` }
      return {}
    },
    fixtures: {
      profile: {
        scope: 'worker',
        create: ({ variant }) => structuredClone(all.find((profile) => profile.id === variant.profile)),
      },
    },
  }
}
