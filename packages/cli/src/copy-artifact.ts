import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { errorCode, isArtifactPath, messageOf, readArtifact, usageError } from '@proofrun/results'

/** Copies the artifact whose hash starts with `sha` to a new file, and returns its path in the run folder. */
export function copyArtifact(dir: string, sha: string, file: string): string {
  const folder = path.join(dir, 'artifacts')
  const start = `artifacts/${sha.replace(/^artifacts\//, '')}`
  const matches = (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => `artifacts/${name}`)
    .filter((name) => isArtifactPath(name) && name.startsWith(start))
  if (new Set(matches.map((name) => path.parse(name).name)).size > 1) {
    throw usageError(`Several artifacts of this run start with "${sha}", so give more of the hash.`)
  }
  const [artifact] = matches
  const content = artifact && readArtifact(dir, artifact)
  if (!artifact || !content) {
    throw usageError(`This run has no artifact "${sha}". List a test's with: npx proofrun inspect --test <n>`)
  }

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
