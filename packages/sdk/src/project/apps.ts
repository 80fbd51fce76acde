import { webAddress } from '@proofrun/core'
import type { ProfileChoice } from '@proofrun/profiles'
import { messageOf, usageError } from '@proofrun/results'
import { z } from 'zod'
import { unknownName } from './unknown-name.ts'

/** A name is a property of the `apps` fixture, and stands in `variantKey`. */
const isName = (name: string): boolean => /^[a-z][\w-]{0,39}$/i.test(name) && name !== 'then' && !(name in {})

export const appsSchema = z
  .record(
    z.string(),
    z.strictObject({ baseURL: webAddress, target: z.string(), profile: z.string() }).partial(),
  )
  .refine(
    (apps) => Object.keys(apps).every(isName),
    'expected names of up to 40 letters, digits, dashes and underscores that begin with a letter, and are not special in JavaScript as `then` and `constructor` are',
  )

export type ResolvedApps = z.output<typeof appsSchema>

/** Refuses an app that names a target or a profile which the project lacks. */
export function checkApps(apps: ResolvedApps, targets: string[], { all }: ProfileChoice): void {
  const known = { target: targets, profile: all.map(({ id }) => id) }
  for (const [name, app] of Object.entries(apps)) {
    for (const kind of ['target', 'profile'] as const) {
      const given = app[kind]
      if (given !== undefined && !known[kind].includes(given))
        throw usageError(`apps.${name}.${kind}: ${messageOf(unknownName(kind, given, known[kind]))}`)
    }
  }
}
