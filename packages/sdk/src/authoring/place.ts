// Which files a written test may be.
import { lstatSync } from 'node:fs'
import path from 'node:path'
import { relativePath } from '@proofrun/results'
import picomatch from 'picomatch'
import { e2eFiles } from '../jobs/index.ts'
import { loadConfig } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { DEFAULT_MATCH } from '../wiring/index.ts'

const FIRST_FOLDER = 'e2e'
const LONGEST_PATH = 240
const NAME = /^[\p{L}\p{M}\d_@+()[\]][\p{L}\p{M}\d_@+()[\]. -]*(?<![. ])$/u
const NOT_FOR_TESTS = /^(?:node_modules|dist|__pins__|__baselines__)$/i

/** The first of these folders and files, each inside the last, that is a symbolic link. */
export function linkOnTheWay(root: string, parts: string[]): string | undefined {
  for (const index of parts.keys()) {
    const file = parts.slice(0, index + 1).join('/')
    const stats = lstatSync(path.join(root, file), { throwIfNoEntry: false })
    if (stats?.isSymbolicLink()) return file
    if (!stats?.isDirectory()) return undefined
  }
  return undefined
}

/** Those that `testMatch` starts from, and those that hold an e2e file. Where it names none, `e2e` too. */
function testFolders(globs: string[], files: string[]): string[] {
  const bases = globs
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => picomatch.scan(glob))
    .map(({ base, isGlob }) => (isGlob ? base || FIRST_FOLDER : path.posix.dirname(base)))
  return [...new Set([...bases, ...files.map((file) => path.posix.dirname(file))])]
}

/** Why this file may not be written, if it may not. */
export async function placeMistake(root: string, file: string): Promise<string | undefined> {
  const parts = file.split('/')
  if (file.length > LONGEST_PATH || !parts.every((part) => NAME.test(part)))
    return `Give a path from the project root, such as e2e/cart.e2e.ts, of at most ${LONGEST_PATH} characters. No part of it may start with a dot or hold a special character.`
  const { testMatch: globs = DEFAULT_MATCH, outputDir } = await loadConfig(placeOf(root).configFile)
  const isIn = (folder: string): boolean =>
    folder === '.' ? parts.length === 1 : file.startsWith(`${folder}/`)
  if (
    parts.some((part) => NOT_FOR_TESTS.test(part)) ||
    isIn(relativePath(root, path.resolve(root, outputDir)))
  )
    return 'That folder holds installed or generated files, not tests.'
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1))
  const matches = picomatch(
    globs.filter((glob) => !glob.startsWith('!')),
    { ignore },
  )
  if (!matches(file) || !/\.(?:[cm]?[jt]s|[jt]sx)$/.test(file) || /\.(?:config|d)\.\w+$/i.test(file))
    return `Only e2e test files can be written. They match ${globs.join(', ')}.`

  const files = await e2eFiles(root)
  const folders = testFolders(globs, files)
  if (!folders.some(isIn))
    return `It is outside the project's test folders: ${folders.slice(0, 10).join(', ')}.`
  const twin = files.find((each) => each !== file && each.toLowerCase() === file.toLowerCase())
  if (twin) return `It differs from ${twin} only in letter case, which some file systems ignore.`
  const link = linkOnTheWay(root, parts)
  if (link) return `${link} is a symbolic link, and no test is written through one.`
  for (const index of parts.keys()) {
    const sofar = parts.slice(0, index + 1).join('/')
    const stats = lstatSync(path.join(root, sofar), { throwIfNoEntry: false })
    if (stats && !(sofar === file ? stats.isFile() : stats.isDirectory()))
      return `${sofar} is not a ${sofar === file ? 'file' : 'folder'}.`
  }
  return undefined
}
