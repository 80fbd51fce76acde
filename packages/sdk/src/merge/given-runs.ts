import { statSync } from 'node:fs'
import path from 'node:path'
import {
  findRun,
  messageOf,
  readStoredRun,
  relativePath,
  runFoldersBelow,
  type StoredRun,
  usageError,
} from '@proofrun/results'

interface Place {
  cwd: string
  outputDir: string
}

function folderOf(name: string, { cwd, outputDir }: Place): string {
  const folder = path.resolve(cwd, name)
  const found = statSync(folder, { throwIfNoEntry: false })
  if (found?.isDirectory()) return folder
  if (found) throw usageError('It is a file. Name a run folder, and unpack an archive first.')
  if (/[/\\]/.test(name)) throw usageError('There is no such folder.')
  return findRun(outputDir, name)
}

/** Reads the runs that ids, run folders and folders of run folders name. What cannot be read is a mistake. */
export function readGivenRuns(
  names: readonly string[],
  place: Place,
): { runs: StoredRun[]; mistakes: string[] } {
  const mistakes: string[] = []
  const orMistake = <Item>(name: string, read: () => Item[]): Item[] => {
    try {
      return read()
    } catch (error) {
      mistakes.push(`${name} could not be merged. ${messageOf(error)}`)
      return []
    }
  }
  const runs = names.flatMap((name) =>
    orMistake(name, () => {
      const folder = folderOf(name, place)
      const dirs = runFoldersBelow(folder)
      if (dirs.length === 0) throw usageError('It holds no run folder.')
      if (dirs[0] === folder) return [readStoredRun(folder, name)]
      return (
        dirs
          .map((dir) => ({ dir, shown: relativePath(place.cwd, dir) }))
          .flatMap(({ dir, shown }) => orMistake(shown, () => [readStoredRun(dir, shown)]))
          // An earlier merge may have put its run beside the shards.
          .filter(({ started }) => !started.shards)
      )
    }),
  )
  return { runs, mistakes }
}
