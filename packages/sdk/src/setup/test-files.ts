import { glob } from 'tinyglobby'
import { DEFAULT_MATCH } from '../wiring/index.ts'

/** The project's e2e files, from its root. */
export async function testFilesIn(root: string, testMatch: string[] = DEFAULT_MATCH): Promise<string[]> {
  const files = await glob(testMatch, {
    cwd: root,
    ignore: ['**/node_modules/**'],
    followSymbolicLinks: false,
  })
  return files.toSorted()
}
