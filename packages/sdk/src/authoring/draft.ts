// A test file on trial. It stands in its real place, where its imports, pins and baselines are found.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { relativePath, sha256, writeAtomically } from '@proofrun/results'
import { z } from 'zod'
import { linkOnTheWay } from './place.ts'
import type { SetAside } from './types.ts'

const undoSchema = z.object({
  version: z.literal(1),
  file: z.string().refine((file) => !path.isAbsolute(file) && !file.split(/[\\/]/).includes('..')),
  /** Of the draft. */
  sha256: z.string(),
  /** What the file held, in base64. Absent if there was none. */
  before: z.string().optional(),
  /** How many of the folders above it were made for it. */
  folders: z.number(),
})

/** Holds the lock, how to undo the draft, and what was set aside. */
export function workFolder(root: string): string {
  const folder = path.join(root, '.proofrun', 'authoring')
  mkdirSync(folder, { recursive: true })
  writeFileSync(path.join(folder, '.gitignore'), '*\n')
  return folder
}

const undoFile = (root: string): string => path.join(workFolder(root), 'undo.json')

export const contentOf = (file: string): Buffer | undefined =>
  existsSync(file) ? readFileSync(file) : undefined

function replace(file: string, content: string | Buffer): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode
  writeAtomically(file, content)
  if (mode !== undefined) chmodSync(file, mode)
}

export function placeDraft(root: string, file: string, source: string): void {
  const absolute = path.join(root, file)
  let folders = 0
  for (let above = path.dirname(absolute); !existsSync(above); above = path.dirname(above)) folders++
  const undo = {
    version: 1,
    file,
    sha256: sha256(source),
    before: contentOf(absolute)?.toString('base64'),
    folders,
  }
  writeAtomically(undoFile(root), JSON.stringify(undo))
  replace(absolute, source)
}

export function keepDraft(root: string): void {
  rmSync(undoFile(root), { force: true })
}

/** The ending keeps the copy from being taken for a test. */
function setAside(root: string, file: string, content: Buffer, reason: string): SetAside {
  const copy = path.join(mkdtempSync(path.join(workFolder(root), 'saved-')), `${path.basename(file)}.txt`)
  writeAtomically(copy, content)
  return { copy: relativePath(root, copy), reason }
}

function parseUndo(record: Buffer): z.infer<typeof undoSchema> | undefined {
  try {
    return undoSchema.parse(JSON.parse(record.toString()))
  } catch {
    return undefined
  }
}

function restore(root: string, record: Buffer, late: boolean): SetAside | undefined {
  const undo = parseUndo(record)
  if (!undo)
    return setAside(root, 'undo.json', record, 'The record of an earlier write, which cannot be read.')
  const { file } = undo
  const absolute = path.join(root, file)
  const before = undo.before === undefined ? undefined : Buffer.from(undo.before, 'base64')
  const content = linkOnTheWay(root, file.split('/')) ? undefined : contentOf(absolute)
  if (before && content?.equals(before)) return undefined
  if (!content || sha256(content) !== undo.sha256)
    return (
      before && setAside(root, file, before, `What ${file} held before a draft, which someone then changed.`)
    )

  // Someone may have come to rely on a draft that was left standing.
  const saved = late
    ? setAside(root, file, content, `The unproved draft that a killed write left in ${file}, now taken back.`)
    : undefined
  if (before) replace(absolute, before)
  else rmSync(absolute)
  try {
    for (let made = 0, above = absolute; made < undo.folders; made++) rmdirSync((above = path.dirname(above)))
  } catch {
    // Something else has been put there since.
  }
  return saved
}

/**
 * Takes back the draft, if there is one. `late` is for that of a process that was killed. Someone's later edit
 * stays, and content that would be lost is set aside.
 */
export function undoDraft(root: string, { late = false } = {}): SetAside[] {
  const record = contentOf(undoFile(root))
  if (!record) return []
  const saved = restore(root, record, late)
  rmSync(undoFile(root))
  return saved ? [saved] : []
}
