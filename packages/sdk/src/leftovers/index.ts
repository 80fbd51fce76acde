import { forget, type Journal, readJournal, readProfiles } from '@proofrun/profiles'
import { usageError } from '@proofrun/results'
import { outputDirOf } from '../project/output-dir.ts'

export type { Journal, JournalEntry } from '@proofrun/profiles'

export interface LeftoversRequest {
  env?: string
  /** The ids to take out of the journal, or true for all of one environment. */
  forget?: string[] | true
}

/** The leftovers that the request selects. With `forget`, those that were forgotten. */
export async function reviewLeftovers(root: string, request: LeftoversRequest): Promise<Journal> {
  const { env, forget: ids } = request
  const outputDir = await outputDirOf(root)
  const { leftovers: all, unreadable } = readJournal(outputDir)
  const envs = new Set(all.map((entry) => entry.env))
  if (env !== undefined && !envs.has(env)) {
    // "Nothing is left" would be the wrong answer to a misspelt name.
    const known = new Set([...envs, ...((await readProfiles(root))?.map((each) => each.env) ?? ['local'])])
    if (!known.has(env))
      throw usageError(`There is no environment "${env}". Choose from: ${[...known].join(', ')}.`)
  }
  if (ids === true && env === undefined && envs.size > 1)
    throw usageError(`Say with --env whose leftovers to forget: ${[...envs].join(', ')}.`)

  const inEnv = all.filter((entry) => (env ?? entry.env) === entry.env)
  const named = Array.isArray(ids) ? ids : undefined
  const unknown = named?.find((id) => !inEnv.some((entry) => entry.id === id))
  if (unknown)
    throw usageError(
      `There is no leftover "${unknown}", so nothing was forgotten. List them with: npx proofrun cleanup`,
    )
  const leftovers = inEnv.filter(({ id }) => named?.includes(id) ?? true)
  if (ids) for (const entry of leftovers) forget(outputDir, entry)
  return { leftovers, unreadable }
}
