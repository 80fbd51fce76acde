// A test file on trial. It stands in its real place, where its imports, pins and baselines are found.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { readJson, sha256, writeAtomically } from '@proofrun/results'
import { z } from 'zod'
import { linkOnTheWay } from './place.ts'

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

/** Holds the lock, and how to undo the draft. */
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

/** Takes back the draft, if there is one: also that of a process that was killed. Someone's later edit stays. */
export function undoDraft(root: string): void {
  if (!existsSync(undoFile(root))) return
  const { data: undo } = undoSchema.safeParse(readJson(undoFile(root)))
  const absolute = path.join(root, undo?.file ?? '')
  const content = undo && !linkOnTheWay(root, undo.file.split('/')) && contentOf(absolute)
  if (content && sha256(content) === undo.sha256) {
    if (undo.before === undefined) rmSync(absolute)
    else replace(absolute, Buffer.from(undo.before, 'base64'))
    try {
      for (let made = 0, above = absolute; made < undo.folders; made++)
        rmdirSync((above = path.dirname(above)))
    } catch {
      // Something else has been put there since.
    }
  }
  rmSync(undoFile(root))
}
