import { createRequire } from 'node:module'
import path from 'node:path'
import { suggest } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import type * as Glob from 'tinyglobby'
import { mistakesError, readSource } from '../source.ts'
import { type CaseDocument, parseCase } from './document.ts'
import type { TargetCard } from './targets.ts'

export const CASES_FOLDER = 'cases'
export const ID_RULE = 'up to 64 letters and digits, joined by single dashes, dots or underscores'
export const SIZE_LIMIT_KB = 200

export interface CaseFile {
  id: string
  /** Relative to the project root. */
  file: string
}

export type Case = CaseFile & CaseDocument

export const isCaseId = (text: string): boolean =>
  text.length <= 64 && /^[a-zA-Z0-9]+(?:[-_.][a-zA-Z0-9]+)*$/.test(text)

/** A file system may ignore letter case, so ids that differ only in it count as one. */
export const sameId = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase()

export function listCases(root: string): CaseFile[] {
  // Loaded on first use: every worker has this file, and most projects have no cases.
  const tinyglobby = createRequire(import.meta.url)('tinyglobby') as typeof Glob
  const cwd = path.join(root, CASES_FOLDER)
  return tinyglobby
    .globSync('**/*.md', { cwd, caseSensitiveMatch: false, followSymbolicLinks: false })
    .toSorted()
    .map((file) => ({
      id: path.posix.basename(file).slice(0, -'.md'.length),
      file: `${CASES_FOLDER}/${file}`,
    }))
    .filter(({ id }) => !sameId(id, 'readme'))
}

export const readCase = (root: string, entry: CaseFile): Case => ({
  ...entry,
  ...parseCase(readSource(root, entry.file, SIZE_LIMIT_KB)),
})

/** An id is looked up among the folder's files and never made into a path, so it can name no other file. */
export function findCase(id: string, files: CaseFile[]): CaseFile {
  if (!isCaseId(id))
    throw usageError(
      `"${id}" is not a case id, which is a file's name without its group or ".md": ${ID_RULE}.`,
    )
  const [found, twin] = files.filter((each) => sameId(each.id, id))
  if (twin) throw usageError(`The case "${id}" is both ${found!.file} and ${twin.file}. Rename one.`)
  if (found) return found
  const ids = files.map((each) => each.id)
  throw usageError(
    `There is no case "${id}" in ${CASES_FOLDER}/.${suggest(id, ids)} To start one, run: npx proofrun cases new ${id}`,
  )
}

/** Gives a function that reads each case once, and throws for one that is missing or has a mistake. */
export function caseLoader(root: string): (id: string) => Case {
  const loaded = new Map<string, Case>()
  let files: CaseFile[] | undefined
  return (id) => {
    const found = loaded.get(id) ?? readCase(root, findCase(id, (files ??= listCases(root))))
    if (found.mistakes.length > 0) throw mistakesError(found.file, found.mistakes)
    loaded.set(id, found)
    return found
  }
}

export function readTargetCards(root: string, id: string): TargetCard[] {
  return readCase(root, findCase(id, listCases(root))).targets
}
