import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { epochNow } from '@proofrun/core'
import { errorCode, parseStored, readText, usageError, writeAtomically } from '@proofrun/results'
import { z } from 'zod'
import type { Profile } from '../file.ts'

const VERSION = 1
const entries = z.array(z.object({ name: z.string(), value: z.string() }))

/** Loose, because what a driver adds, such as IndexedDB and cookie partitions, must get back to it. */
const loginSchema = z.object({
  cookies: z.array(
    z.looseObject({
      name: z.string(),
      value: z.string(),
      domain: z.string(),
      path: z.string(),
      expires: z.number(),
      httpOnly: z.boolean(),
      secure: z.boolean(),
      sameSite: z.enum(['Strict', 'Lax', 'None']),
    }),
  ),
  origins: z.array(z.looseObject({ origin: z.string(), localStorage: entries })),
  sessionStorage: z.array(z.object({ origin: z.url({ protocol: /^https?$/ }), entries })),
})
const fileSchema = z.object({
  schemaVersion: z.literal(VERSION),
  baseURL: z.string().optional(),
  savedAt: z.string(),
  ...loginSchema.shape,
})

/** What a browser holds of a signed-in user. */
export type Login = z.infer<typeof loginSchema>

export type StoredLogin =
  | { state: 'saved'; login: Login; savedAt: string }
  | { state: 'missing' | 'unusable'; reason: string }

type Owner = Pick<Profile, 'id' | 'baseURL'>

export function loginFile(root: string, id: string): string {
  if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) throw usageError(`${JSON.stringify(id)} is not a profile's id.`)
  return path.join(root, '.auth', `${id}.json`)
}

/** A reason never quotes the file, which holds credentials. Throws for the format of a later release. */
export function readLogin(root: string, { id, baseURL }: Owner): StoredLogin {
  const file = loginFile(root, id)
  const name = `.auth/${id}.json`
  const unusable = (why: string): StoredLogin => ({ state: 'unusable', reason: `${name} ${why}` })
  let json: { schemaVersion?: number } | null
  try {
    json = JSON.parse(readText(file)) as typeof json
  } catch (error) {
    const code = errorCode(error)
    if (code === 'ENOENT') return { state: 'missing', reason: 'no login is saved' }
    return unusable(code ? `could not be read (${code})` : 'is not valid JSON')
  }
  // So that it is not taken for a damaged file, and replaced.
  parseStored(z.unknown(), json, name, VERSION)
  const { data } = fileSchema.safeParse(json)
  if (!data) return unusable('is not a login that Proofrun saved')
  if (data.baseURL !== baseURL) return unusable(`was saved for ${data.baseURL}, not for ${baseURL}`)
  const { cookies, origins, sessionStorage, savedAt } = data
  return { state: 'saved', login: { cookies, origins, sessionStorage }, savedAt }
}

/** Gives the file's path. */
export function writeLogin(root: string, { id, baseURL }: Owner, login: Login): string {
  const file = loginFile(root, id)
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 })
  const ignore = path.join(path.dirname(file), '.gitignore')
  if (!existsSync(ignore)) writeFileSync(ignore, '*\n')
  else if (!/^\*\r?$/m.test(readText(ignore))) writeFileSync(ignore, '\n*\n', { flag: 'a' })
  const stored = { schemaVersion: VERSION, baseURL, savedAt: new Date(epochNow()).toISOString(), ...login }
  writeAtomically(file, `${JSON.stringify(stored)}\n`, { mode: 0o600 })
  return file
}
