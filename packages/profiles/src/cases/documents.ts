// Whole case documents, for tools that read and add them.
import { usageError } from '@proofrun/results'
import { type Mistake, mistakesError, readSource } from '../source.ts'
import { checkCase, checkCases } from './check.ts'
import { parseCase } from './document.ts'
import { type CaseFile, findCase, listCases, SIZE_LIMIT_KB } from './folder.ts'
import type { CaseOptions } from './front-matter.ts'
import { blocksOf } from './markdown.ts'
import type { TargetCard } from './targets.ts'
import { createCase, newCaseFile } from './template.ts'

export interface CaseSummary extends CaseFile, CaseOptions {
  title?: string
  targets: TargetCard[]
  /** What `cases check` finds in it. */
  findings: Mistake[]
  /** The whole document, when this case was asked for by its id. */
  text?: string
}

function textOf(root: string, { file }: CaseFile): string {
  const source = readSource(root, file, SIZE_LIMIT_KB)
  return typeof source === 'string' ? source : ''
}

export const caseText = (root: string, id: string): string => textOf(root, findCase(id, listCases(root)))

/** Every case, or one with its text. */
export async function describeCases(root: string, id?: string): Promise<CaseSummary[]> {
  const { cases, findings } = await checkCases(root)
  return (id === undefined ? cases : [findCase(id, cases)]).map((entry) => {
    const text = textOf(root, entry)
    const { options, targets } = parseCase(text)
    const body = text.replace(/^\s*-{3,} *\n[^]*?^-{3,} *$/my, '')
    return {
      ...entry,
      title: blocksOf(body).find(({ depth }) => depth === 1)?.text,
      ...options,
      targets,
      findings: findings.flatMap(({ file, ...mistake }) => (file === entry.file ? mistake : [])),
      ...(id !== undefined && { text }),
    }
  })
}

/** Writes a new case, unless `cases check` would find something in it. */
export async function writeCase(root: string, name: string, given: string): Promise<CaseFile> {
  const entry = newCaseFile(root, name)
  const text = given
    .replace(/^\uFEFF/, '')
    .replaceAll(/\r\n?/g, '\n')
    .replace(/\n?$/, '\n')
  if (Buffer.byteLength(text) > SIZE_LIMIT_KB * 1000)
    throw usageError(`The case is over the limit of ${SIZE_LIMIT_KB} kB.`)
  if (/[\uFFFD\p{Surrogate}]/u.test(text) || text.includes('\0'))
    throw usageError('The case is not UTF-8 text.')
  const mistakes = await checkCase(root, { ...entry, ...parseCase(text) })
  if (mistakes.length > 0) throw mistakesError(entry.file, mistakes)
  return createCase(root, name, text)
}
