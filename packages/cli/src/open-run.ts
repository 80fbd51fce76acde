import { existsSync } from 'node:fs'
import path from 'node:path'
import { changedFiles, findRun, isRunFolder, readRun, type Run, usageError } from '@proofrun/results'
import type { Context } from './context.ts'

export interface OpenRun extends Run {
  /** What names this run in a later command. Never `latest`, which the next run takes over. */
  name: string
  /** Test files that are no longer as they ran. */
  changed: string[]
}

/** Reads the run that a folder, an id or `latest` names. A folder is read without loading the config. */
export async function openRun(name: string, context: Context): Promise<OpenRun> {
  const folder = path.resolve(context.cwd, name)
  if (isRunFolder(folder) || /[/\\]|^\.+$/.test(name)) {
    if (!existsSync(folder)) {
      throw usageError(`There is no folder ${name}. List this project's runs with: npx proofrun runs`)
    }
    const run = readRun(folder)
    // The folder may lie in another project, or have been downloaded to somewhere outside its own.
    const root = [run.dir, context.cwd]
      .flatMap((from) => rootAbove(from, context))
      .find((each) => run.result.files.some(({ file }) => existsSync(path.join(each, file))))
    return { ...run, name, changed: root ? changedFiles(run.result, root) : [] }
  }
  const root = context.findRoot(context.cwd)
  const run = readRun(findRun(await context.outputDirOf(root), name))
  return { ...run, name: path.basename(run.dir), changed: changedFiles(run.result, root) }
}

function rootAbove(folder: string, context: Context): string[] {
  try {
    return [context.findRoot(folder)]
  } catch {
    return []
  }
}
