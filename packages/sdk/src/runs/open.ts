import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import {
  changedFiles,
  findRun,
  isRunFolder,
  listRuns,
  nameOfRun,
  readRun,
  type Run,
  type RunFilter,
  type RunList,
  truncate,
  usageError,
} from '@proofrun/results'
import { outputDirOf } from '../project/output-dir.ts'
import { findRoot } from '../project/root.ts'

export interface OpenRun extends Run {
  /** What names this run in a later command. Never `latest`, which the next run takes over. */
  name: string
  /** Test files that are no longer as they ran. */
  changed: string[]
}

const isPath = (name: string): boolean => /[/\\\0]|^\.+$/.test(name)

function readOwn(root: string, dir: string): OpenRun {
  const run = readRun(dir)
  return { ...run, name: nameOfRun(run), changed: changedFiles(run.result, root) }
}

/** Reads the run that a folder, an id or `latest` names. A folder is read without loading the config. */
export async function openRun(name: string, { cwd, root }: { cwd: string; root: string }): Promise<OpenRun> {
  const folder = path.resolve(cwd, name)
  if (isRunFolder(folder) || isPath(name)) {
    if (!existsSync(folder)) {
      throw usageError(`There is no folder ${name}. List this project's runs with: npx proofrun runs`)
    }
    const run = readRun(folder)
    // The folder may lie in another project, or have been downloaded to somewhere outside its own.
    const home = [findRoot(run.dir), root].find((each) =>
      run.result.files.some(({ file }) => existsSync(path.join(each, file))),
    )
    return { ...run, name, changed: home ? changedFiles(run.result, home) : [] }
  }
  return readOwn(root, findRun(await outputDirOf(root), name))
}

/** For servers: a run of this project, by its id or `latest`. No name or link leads out of the output folder. */
export async function openProjectRun(root: string, name = 'latest'): Promise<OpenRun> {
  return readOwn(root, await projectRunFolder(root, name))
}

/** The folder of such a run, unread. */
export async function projectRunFolder(root: string, name: string): Promise<string> {
  const refusal = usageError(
    `${JSON.stringify(truncate(name, 200))} is not a run of this project. Give a run's id, or "latest".`,
  )
  if (name === '' || isPath(name)) throw refusal
  const outputDir = await outputDirOf(root)
  const dir = realpathSync(findRun(outputDir, name))
  const homes = [outputDir, path.join(outputDir, 'runs')].filter((folder) => existsSync(folder))
  if (!homes.some((home) => realpathSync(home) === path.dirname(dir))) throw refusal
  return dir
}

export async function projectRuns(root: string, filter?: RunFilter): Promise<RunList> {
  return listRuns(await outputDirOf(root), filter)
}
