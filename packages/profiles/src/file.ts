import { existsSync } from 'node:fs'
import path from 'node:path'
import { describeIssue, webAddress } from '@proofrun/core'
import { messageOf, readText, usageError } from '@proofrun/results'
import { z } from 'zod'

export const PROFILES_FILE = 'profiles.yaml'
const SIZE_LIMIT = 1_000_000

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
      loggedOutUrl: z.union([sitePath, webAddress], 'expected a path such as /login, or a full URL'),
      loggedInSelector: z.string().min(1),
      loggedOutSelector: z.string().min(1),
      timeoutMs: z.int().min(500).max(60_000),
    })
    .partial()
    .optional(),
})

const fileSchema = z.strictObject({
  profiles: z.array(profileSchema).min(1, 'expected at least one profile'),
})

/** Undefined when the project has no profiles file. */
export async function readProfiles(root: string): Promise<Profile[] | undefined> {
  const file = path.join(root, PROFILES_FILE)
  if (existsSync(file)) return parseProfiles(readText(file))
  // Running against the config's baseURL instead would test the wrong thing in silence.
  if (existsSync(path.join(root, 'profiles.yml')))
    throw usageError(`Rename profiles.yml to ${PROFILES_FILE}.`)
  return undefined
}

async function parseProfiles(text: string): Promise<Profile[]> {
  if (text.length > SIZE_LIMIT) throw usageError(`${PROFILES_FILE} is over the limit of 1 MB.`)
  const { isMap, isNode, LineCounter, parseDocument, visit } = await import('yaml')
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false })
  const mistake = (offset: number, message: string): Error =>
    usageError(`${PROFILES_FILE}:${lineCounter.linePos(offset).line || 1}: ${message}`)
  const offsetOf = (keys: readonly PropertyKey[]): number => {
    if (keys.length === 0) return 0
    const parent = document.getIn(keys.slice(0, -1), true)
    const node = isMap(parent)
      ? parent.items.find((pair) => String(pair.key) === keys.at(-1))?.key
      : document.getIn(keys, true)
    return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(keys.slice(0, -1))
  }

  const undecoded = text.indexOf('\uFFFD')
  if (undecoded >= 0) throw mistake(undecoded, 'this is not UTF-8 text. Save the file as UTF-8.')
  const [syntax] = document.errors
  if (syntax) throw mistake(syntax.pos[0], `this is not valid YAML: ${syntax.message}.`)
  // The library finds these only when it builds the data, and then gives no line.
  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        throw mistake(alias.range![0], `there is no anchor "&${alias.source}" above this line.`)
    },
  })
  let data: unknown
  try {
    data = document.toJS({ maxAliasCount: 10_000 }) ?? {}
  } catch (error) {
    throw usageError(`${PROFILES_FILE} is not valid YAML: ${messageOf(error)}.`)
  }
  // Keys that start with "x-" or "." are the customary places for anchors.
  const entries = Object.entries(data as object).filter(([key]) => !/^(?:x-|\.)/.test(key))
  const parsed = fileSchema.safeParse(data?.constructor === Object ? Object.fromEntries(entries) : data, {
    reportInput: true,
  })
  if (!parsed.success) {
    // A misspelt key is also a missing one, and is the better thing to say.
    const { issues } = parsed.error
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!
    const keys = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path
    throw mistake(offsetOf(keys), describeIssue(fileSchema, issue))
  }

  const seen = new Set<string>()
  return parsed.data.profiles.map((profile, index) => {
    if (seen.has(profile.id))
      throw mistake(offsetOf(['profiles', index, 'id']), `the id "${profile.id}" is used twice.`)
    seen.add(profile.id)
    return { ...profile, name: profile.name ?? profile.id }
  })
}
