import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { isArtifactPath, readArtifact, type Run, usageError } from '@proofrun/results'

export interface FoundArtifact {
  /** In the run folder: `artifacts/<sha>.<extension>`. */
  path: string
  content: Buffer
}

/** The artifact with this path, or whose hash starts so. */
export function findArtifact({ dir }: Pick<Run, 'dir'>, sha: string): FoundArtifact {
  const folder = path.join(dir, 'artifacts')
  const start = `artifacts/${sha.replace(/^artifacts\//, '')}`
  const matches = (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => `artifacts/${name}`)
    .filter((name) => isArtifactPath(name) && name.startsWith(start))
  if (new Set(matches.map((name) => path.parse(name).name)).size > 1) {
    throw usageError(`Several artifacts of this run start with "${sha}", so give more of the hash.`)
  }
  const [found] = matches
  const content = found && readArtifact(dir, found)
  if (found && content) return { path: found, content }
  throw usageError(`This run has no artifact "${sha}". List a test's with: npx proofrun inspect --test <n>`)
}
