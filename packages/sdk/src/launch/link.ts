// The runner's side of a run that `proofrun run` or `run()` started.
import { appendFileSync, existsSync } from 'node:fs'
import path from 'node:path'
import { isAlive } from '@proofrun/results'
import { readData } from '../coordinator/handoff.ts'
import type { HostCheck } from '../project/config.ts'
import { LAUNCH_VARIABLE } from '../wiring/index.ts'

export interface Launch {
  parentPid: number
  hostChecks: HostCheck[]
  /** The files are only loaded. Every test is skipped, and the run stays in the launch's folder. */
  collectOnly: boolean
}

/** Why a test that would have run is skipped by a pass that only collects. */
export const COLLECTED = 'It was only collected.'

export const runsFile = (folder: string): string => path.join(folder, 'runs')
export const cancelMarker = (folder: string): string => path.join(folder, 'cancel')

let link: (Launch & { folder: string }) | undefined

export function launchOf(): typeof link {
  const folder = process.env[LAUNCH_VARIABLE]
  // Taken out, so that a runner which a test or a web server starts is not mistaken for this one.
  delete process.env[LAUNCH_VARIABLE]
  if (folder) link = { ...readData<Launch>(folder, 'launch'), folder }
  return link
}

export function announceRun(dir: string): void {
  const folder = launchOf()?.folder
  if (folder) appendFileSync(runsFile(folder), `${dir}\n`)
}

/** Also true once the launcher is gone, since nothing may outlive it. */
export function isLaunchCancelled(): boolean {
  return !!link && (existsSync(cancelMarker(link.folder)) || !isAlive(link.parentPid))
}
