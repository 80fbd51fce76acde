import { readFileSync } from 'node:fs'
import path from 'node:path'
import { errorCode, messageOf, ProofrunError, usageError, writeAtomically } from '@proofrun/results'

const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n'

export const isPng = (content: Buffer): boolean => content.toString('latin1', 0, 8) === PNG_SIGNATURE

function flawOf(content: Buffer): string | undefined {
  if (isPng(content)) return undefined
  const start = content.toString('latin1', 0, 64)
  if (start === '') return 'is an empty file. Restore it from version control, or delete it'
  if (start.startsWith('version https://git-lfs'))
    return 'is a Git LFS pointer, not the image. Fetch it with `git lfs pull`'
  return 'is not a PNG image. Restore it from version control, or delete it'
}

/** Undefined when there is none. `baseline` is relative to `root`. */
export function readBaseline(root: string, baseline: string): Buffer | undefined {
  let content: Buffer
  try {
    content = readFileSync(path.join(root, baseline))
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined
    throw usageError(`The baseline ${baseline} could not be read: ${messageOf(error)}.`)
  }
  const flaw = flawOf(content)
  if (flaw) throw usageError(`The baseline ${baseline} ${flaw}.`)
  return content
}

export function writeBaseline(root: string, baseline: string, picture: Buffer): void {
  try {
    writeAtomically(path.join(root, baseline), picture)
  } catch (error) {
    const message = `The baseline ${baseline} could not be written: ${messageOf(error)}.`
    throw new ProofrunError('reporting_failed', message)
  }
}
