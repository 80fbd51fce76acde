import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { errorCode, isProofrunError, messageOf, usageError } from '../error.ts'
import { fold } from '../fold.ts'
import type { Run } from '../reporter.ts'
import { resultSchema } from '../schema/result.ts'
import { runFolder } from './create.ts'
import { eventFile, EventReader, MAIN_WRITER } from './event-log.ts'
import { parseStored, readJson } from './stored.ts'

/** A live coordinator touches its event file every second. Process ids are reused, so both must agree. */
const HEARTBEAT_LIMIT_MS = 30_000

/**
 * Reads a run folder. One with no `result.json` is folded from its events: it is still `running`, or
 * was killed and reads as `error`.
 *
 * @example
 * const { result } = readRun('.proofrun/latest')
 */
export function readRun(folder: string): Run {
  try {
    const dir = realpathSync(folder)
    const resultFile = path.join(dir, 'result.json')
    if (existsSync(resultFile))
      return { dir, result: parseStored(resultSchema, readJson(resultFile), resultFile) }
    if (!existsSync(eventFile(dir, MAIN_WRITER))) {
      throw usageError(`${folder} is not a run folder: it has neither result.json nor events/main.jsonl.`)
    }
    const events = new EventReader(dir).read()
    const pid = events.find((event) => event.type === 'run.started')?.pid ?? 0
    return { dir, result: fold(events, { running: isRunning(dir, pid) }) }
  } catch (error) {
    throw isProofrunError(error)
      ? error
      : usageError(`The run at ${folder} could not be read: ${messageOf(error)}.`)
  }
}

/** Whether the run in this folder, whose coordinator had this process id, is still going. */
export function isRunning(dir: string, pid: number): boolean {
  const beatAt = statSync(eventFile(dir, MAIN_WRITER), { throwIfNoEntry: false })?.mtimeMs ?? 0
  return (
    Date.now() - beatAt < HEARTBEAT_LIMIT_MS && isAlive(pid) && !existsSync(path.join(dir, 'result.json'))
  )
}

export function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

export function isRunFolder(dir: string): boolean {
  return existsSync(path.join(dir, 'result.json')) || existsSync(eventFile(dir, MAIN_WRITER))
}

export function runFolders(outputDir: string): string[] {
  const runs = path.join(outputDir, 'runs')
  if (!existsSync(runs)) return []
  return readdirSync(runs, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => path.join(runs, entry.name))
}

/** The folder of a run named by its id, or of the newest for `latest`. */
export function findRun(outputDir: string, name: string): string {
  const dir = name === 'latest' ? path.join(outputDir, name) : runFolder(outputDir, name)
  if (name === 'latest' ? isRunFolder(dir) : existsSync(dir)) return dir
  if (name !== 'latest') {
    throw usageError(`There is no run or folder named "${name}". List the runs with: npx proofrun runs`)
  }
  const newest = runFolders(outputDir)
    .map((folder) => ({ folder, time: statSync(folder).mtimeMs }))
    .toSorted((a, b) => b.time - a.time)[0]
  if (!newest) throw usageError(`There are no runs in ${outputDir} yet. Start one with: npx proofrun run`)
  return newest.folder
}
