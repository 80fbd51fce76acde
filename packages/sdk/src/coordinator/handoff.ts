import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { ProfileChoice } from '@proofrun/profiles'
import type { HostCheck } from '../project/config.ts'
import type { RunOptions } from '../project/options.ts'
import type { ProjectPlace } from '../project/root.ts'

/** What the coordinator decided, for its workers. They get the path of the folder that holds it. */
export interface Handoff extends ProjectPlace {
  runDir: string
  coordinatorPid: number
  options: RunOptions
  profiles: ProfileChoice
  hostChecks: HostCheck[]
  /** With `last-failed`: the ids of tests, and the files that failed as a whole. */
  lastFailed?: Set<string>
  collectOnly?: boolean
}

/** Holds the reason once the run has been told to stop. */
export const stopMarker = (tempDir: string): string => path.join(tempDir, 'stop')

export function writeData(folder: string, name: string, data: unknown): void {
  writeFileSync(path.join(folder, name), serialize(data))
}

export function readData<Data>(folder: string, name: string): Data {
  return deserialize(readFileSync(path.join(folder, name))) as Data
}

/** For a plan with no mistake in it. */
export function writeHandoff(
  tempDir: string,
  { root, configFile }: ProjectPlace,
  {
    options,
    profiles,
    hostChecks,
    lastFailed,
    collectOnly,
  }: Pick<Handoff, 'options' | 'hostChecks' | 'lastFailed' | 'collectOnly'> & { profiles?: ProfileChoice },
  runDir: string,
): void {
  const handoff: Handoff = {
    root,
    configFile,
    runDir,
    coordinatorPid: process.pid,
    options,
    profiles: profiles!,
    hostChecks,
    lastFailed,
    collectOnly,
  }
  writeData(tempDir, 'handoff', handoff)
}
