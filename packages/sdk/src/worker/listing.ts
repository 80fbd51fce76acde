import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { eventFile, MAIN_WRITER } from '@proofrun/results'
import { type Handoff, writeData } from '../coordinator/handoff.ts'
import { planRun } from '../coordinator/plan.ts'
import type { Wiring } from '../wiring/index.ts'

/**
 * A runner that only lists tests starts no coordinator. This stands in for one: it gives a `tempDir`
 * that takes the worker's events as well, and the way to remove it.
 */
export async function openListing(wiring: Wiring): Promise<{ tempDir: string; close(this: void): void }> {
  const { mistake, options, profiles, hostChecks, lastFailed } = await planRun(wiring)
  if (mistake) throw mistake as Error
  const tempDir = mkdtempSync(path.join(os.tmpdir(), 'proofrun-'))
  mkdirSync(path.dirname(eventFile(tempDir, MAIN_WRITER)))
  const { root, configFile } = wiring
  const handoff: Handoff = {
    root,
    configFile,
    runDir: tempDir,
    coordinatorPid: process.pid,
    options,
    profiles: profiles!,
    hostChecks,
    lastFailed,
  }
  writeData(tempDir, 'handoff', handoff)
  return { tempDir, close: () => rmSync(tempDir, { recursive: true, force: true }) }
}
