import { existsSync, readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { usageError } from '../error.ts'
import { sha256, writeAtomically } from './files.ts'

/** Stores content under its own hash and returns its path in the run folder. */
export function saveArtifact(dir: string, content: string | Uint8Array, extension: string): string {
  const name = `artifacts/${sha256(content)}.${extension}`
  const file = path.join(dir, name)
  if (!existsSync(file)) writeAtomically(file, content)
  return name
}

/** Whether a path from a result has the shape that `saveArtifact` gives. */
export function isArtifactPath(name: string): boolean {
  return /^artifacts\/[0-9a-f]{64}\.[a-z0-9]+$/.test(name)
}

/**
 * Reads a file that a result names, or gives undefined when it is gone. Run folders are downloaded and
 * passed around, so a path or link that leaves the folder is refused.
 */
export function readArtifact(dir: string, name: string): Buffer | undefined {
  const file = path.join(dir, name)
  if (isArtifactPath(name) && !existsSync(file)) return undefined
  if (!isArtifactPath(name) || !realpathSync(file).startsWith(realpathSync(dir) + path.sep)) {
    throw usageError(
      `The run names ${JSON.stringify(name)}, which is outside its folder, so it was not read.`,
    )
  }
  return readFileSync(file)
}
