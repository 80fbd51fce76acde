import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { errorCode, usageError } from '../error.ts'
import type { Result } from '../schema/result.ts'
import { eventFile, MAIN_WRITER } from './event-log.ts'
import { writeAtomically } from './files.ts'

export function runFolder(outputDir: string, runId: string): string {
  return path.join(outputDir, 'runs', runId)
}

/** A UTC timestamp that sorts as text, then the environment: `20260131-142503-087-staging`. */
export function timestampId(time: number, env: string): string {
  const [date, clock] = new Date(time).toISOString().split('T')
  return `${date!.replaceAll('-', '')}-${clock!.replace(/[:Z]/g, '').replace('.', '-')}-${env}`
}

/**
 * Claims a folder and returns the id it got. A run never overwrites another: a taken id gets a number
 * added, or is refused when `exact`.
 */
export function createRunFolder(outputDir: string, wantedId: string, { exact }: { exact: boolean }): string {
  // An output folder that was there before may hold the user's own files, which git must still see.
  const ours = existsSync(outputDir) && path.basename(outputDir) !== '.proofrun' ? 'runs' : '.'
  mkdirSync(path.join(outputDir, 'runs'), { recursive: true })
  const ignore = path.join(outputDir, ours, '.gitignore')
  if (!existsSync(ignore) && !existsSync(path.join(outputDir, '.gitignore'))) writeFileSync(ignore, '*\n')

  for (let ordinal = 1; ; ordinal++) {
    const runId = ordinal === 1 ? wantedId : `${wantedId}-${ordinal}`
    const dir = runFolder(outputDir, runId)
    try {
      mkdirSync(dir)
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error
      if (!exact) continue
      throw usageError(`A run named "${runId}" already exists. Choose another run-id, or delete ${dir}.`)
    }
    mkdirSync(path.join(dir, 'events'))
    return runId
  }
}

/** Points `latest` at a run. */
export function linkLatest(outputDir: string, runId: string): void {
  const link = path.join(outputDir, 'latest')
  try {
    // Unzipping turns the link into a copy of a run. Any other folder of this name is the user's own.
    rmSync(link, { force: true, recursive: existsSync(eventFile(link, MAIN_WRITER)) })
    // A junction needs no privilege on Windows; elsewhere the type is ignored.
    symlinkSync(path.join('runs', runId), link, 'junction')
  } catch {
    // Some file systems have no links, and two runs may race for this one. Readers then take the newest run.
  }
}

export function writeResult(dir: string, result: Result): void {
  writeAtomically(path.join(dir, 'result.json'), `${JSON.stringify(result, null, 2)}\n`)
}
