import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { errorCode, messageOf, usageError } from '@proofrun/results'
import { findArtifact } from '@proofrun/sdk/runs'

/** Copies the artifact whose hash starts with `sha` to a new file, and returns its path in the run folder. */
export function copyArtifact(dir: string, sha: string, file: string): string {
  const { path: artifact, content } = findArtifact({ dir }, sha)
  if (existsSync(file)) throw usageError(`${file} already exists, so choose another --out.`)
  try {
    mkdirSync(path.dirname(file), { recursive: true })
    writeFileSync(file, content, { flag: 'wx' })
  } catch (error) {
    throw usageError(
      `${file} could not be written (${errorCode(error) ?? messageOf(error)}), so choose another --out.`,
    )
  }
  return artifact
}
