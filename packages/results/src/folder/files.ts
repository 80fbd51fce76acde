import { createHash, randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

/** The path from `from` to `to` with forward slashes, as every stored format has it. */
export function relativePath(from: string, to: string): string {
  return path.relative(from, to).replaceAll(path.sep, '/')
}

/** A reader sees the old content or the new, never a part. Creates the folder. */
export function writeAtomically(
  file: string,
  content: string | Uint8Array,
  options?: { mode: number },
): void {
  mkdirSync(path.dirname(file), { recursive: true })
  const temporary = path.join(path.dirname(file), `.${randomUUID()}.tmp`)
  try {
    writeFileSync(temporary, content, options)
    renameSync(temporary, file)
  } finally {
    rmSync(temporary, { force: true })
  }
}

/** The project's files that match, as POSIX paths from its root. Links are not followed. */
export async function filesIn(root: string, pattern: string): Promise<string[]> {
  const tinyglobby = await import('tinyglobby')
  const options = { cwd: root, ignore: '**/node_modules/**', followSymbolicLinks: false }
  return (await tinyglobby.glob(pattern, options)).toSorted()
}
