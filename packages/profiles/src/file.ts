import { existsSync } from 'node:fs'
import path from 'node:path'
import { webAddress } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { z } from 'zod'
import { type Mistake, mistakesError, readSource } from './source.ts'
import { isAnchorKey, isMapping, type Keys, parseYaml, schemaMistakes, type Yaml } from './yaml.ts'

export const PROFILES_FILE = 'profiles.yaml'
export const SIZE_LIMIT_KB = 1000

/** One entry of `profiles.yaml`: where the app runs, and as what. */
export interface Profile {
  id: string
  name: string
  env: string
  /** Absent only when there is no `profiles.yaml` and the config sets none. */
  baseURL?: string
  tags: string[]
  /** Marks a profile as production whatever its environment is called. */
  production?: boolean
  /** A label for who is signed in. A profile with one needs a login; one without runs signed out. */
  account?: string
  /**
   * How tests get the login. `shared`, the default: each starts from a copy. `per-test`: the config's `signin`
   * runs for each. `in-turn`: one at a time, each starting from what the last one left.
   */
  login?: 'shared' | 'per-test' | 'in-turn'
  /** Further origins that belong to the app, such as its API. */
  origins?: string[]
  /** Whether tests may make the app send mail. */
  email?: boolean
  /** Where `signin` and `explore` start. `/` by default. */
  startPath?: string
  /** A page that only a signed-in user can open. `/account/` by default. */
  sessionCheckPath?: string
  sessionCheck?: {
    /** Where the app sends someone who is signed out: a path, or a full URL. `/login` by default. */
    loggedOutUrl?: string
    loggedInSelector?: string
    loggedOutSelector?: string
    /** 3,000 by default. */
    timeoutMs?: number
  }
}

/** A profile as it is written. */
export type ProfileEntry = Partial<Profile> & { id: string; env: string; baseURL: string }

const word = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, 'expected lowercase words joined by single dashes')
const origin = webAddress
  .refine(
    (url) => !URL.canParse(url) || new URL(url).href === `${new URL(url).origin}/`,
    'expected no path, query or password after the host',
  )
  .transform((url) => new URL(url).origin)

/** Browsers read a backslash as a slash, and drop tabs and line ends, so those could lead to another host. */
const sitePath = z
  .string()
  .regex(/^\/(?!\/)[^\s\\]*$/, 'expected a path with one leading slash, such as /app')

const pageAddress = webAddress.refine(
  (url) => !URL.canParse(url) || new URL(url).password === '',
  'expected no password in the address',
)
const selector = z.string().trim().min(1, 'expected a selector')

const profileSchema = z.strictObject({
  id: word,
  name: z.string().min(1).optional(),
  env: word,
  baseURL: origin,
  tags: z
    .array(z.string().min(1))
    .refine((tags) => new Set(tags).size === tags.length, 'expected no tag twice')
    .default([]),
  production: z.boolean().optional(),
  account: z.string().trim().min(1).optional(),
  login: z.enum(['shared', 'per-test', 'in-turn']).optional(),
  origins: z.array(origin).optional(),
  email: z.boolean().optional(),
  startPath: sitePath.optional(),
  sessionCheckPath: sitePath.optional(),
  sessionCheck: z
    .strictObject({
      loggedOutUrl: z.union([sitePath, pageAddress], 'expected a path such as /login, or a full URL'),
      loggedInSelector: selector,
      loggedOutSelector: selector,
      timeoutMs: z.int().refine((ms) => ms >= 500 && ms <= 60_000, 'expected from 500 to 60000 milliseconds'),
    })
    .partial()
    .optional(),
})

const fileSchema = z.strictObject({
  profiles: z.array(profileSchema).min(1, 'expected at least one profile'),
})

/** Undefined when the project has no profiles file. */
export async function readProfiles(root: string): Promise<Profile[] | undefined> {
  return profilesIn(root)
}

export function profilesIn(root: string): Profile[] | undefined {
  const file = path.join(root, PROFILES_FILE)
  if (existsSync(file)) return parseProfiles(readSource(root, PROFILES_FILE, SIZE_LIMIT_KB))
  // Running against the config's baseURL instead would test the wrong thing in silence.
  if (existsSync(path.join(root, 'profiles.yml')))
    throw usageError(`Rename profiles.yml to ${PROFILES_FILE}.`)
  return undefined
}

export function parseProfiles(source: string | Mistake): Profile[] {
  const yaml = typeof source === 'string' ? parseYaml(source) : source
  if ('message' in yaml) throw mistakesError(PROFILES_FILE, [yaml])
  return validated(yaml, (mistakes) => mistakesError(PROFILES_FILE, mistakes))
}

/** Holds a new entry to the file's rules. `entry` is what to write: the keys given, in the usual order. */
export function checkEntry(given: unknown): { entry: object; profile: Profile } {
  const data = JSON.parse(JSON.stringify({ profiles: [given] })) as { profiles: [object] }
  const [profile] = validated({ data, lineOf: () => 1 }, (mistakes) => {
    const reasons = mistakes.map(({ message }) => message.replaceAll('profiles[0].', ''))
    return usageError(`The profile was not added: ${reasons.join(' ')}`)
  })
  const keys = Object.keys(profileSchema.shape).filter((key) => key in data.profiles[0]) as (keyof Profile)[]
  return { entry: Object.fromEntries(keys.map((key) => [key, profile![key]])), profile: profile! }
}

function validated(yaml: Yaml, errorOf: (mistakes: Mistake[]) => Error): Profile[] {
  const data = isMapping(yaml.data)
    ? Object.fromEntries(Object.entries(yaml.data).filter(([key]) => !isAnchorKey(key)))
    : yaml.data
  const parsed = fileSchema.safeParse(data, { reportInput: true })
  const mistakes = [
    ...schemaMistakes(yaml, fileSchema, parsed.error?.issues ?? [], credentialAdvice),
    ...conflictsIn(yaml),
  ]
  if (!parsed.success || mistakes.length > 0) throw errorOf(mistakes)
  return parsed.data.profiles.map((profile) => ({ ...profile, name: profile.name ?? profile.id }))
}

function credentialAdvice(keys: Keys): string | undefined {
  if (
    !/passw|passphrase|^(?:pass|pwd?|pin|t?otp)$|secret|token|credential|api.?key/i.test(String(keys.at(-1)))
  )
    return undefined
  return `"${z.core.toDotPath(keys)}" does not belong in a file that is committed. Declare the value under \`secrets\` in the Proofrun config, or save a login with: npx proofrun signin <id>`
}

/** The rules that span keys. They read the raw entries, so that no other mistake hides them. */
function conflictsIn(yaml: Yaml): Mistake[] {
  const entries: unknown[] =
    isMapping(yaml.data) && Array.isArray(yaml.data.profiles) ? yaml.data.profiles : []
  const mistakes: Mistake[] = []
  const seen = new Set<unknown>()
  for (const [index, entry] of entries.entries()) {
    if (!isMapping(entry)) continue
    const report = (key: string, message: string): void =>
      void mistakes.push({ line: yaml.lineOf(['profiles', index, key]), message })
    if (typeof entry.id === 'string' && seen.has(entry.id))
      report('id', `the id "${entry.id}" is used twice.`)
    seen.add(entry.id)
    if (entry.login && !entry.account)
      report('login', `"profiles[${index}].login" needs an "account" beside it.`)
    if (entry.email === true && (entry.env === 'production' || entry.production === true))
      report(
        'email',
        `"profiles[${index}].email" cannot be true in production, where mail reaches real people.`,
      )
  }
  return mistakes
}
