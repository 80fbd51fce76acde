import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { eventFile, MAIN_WRITER } from '@proofrun/results'
import { writeHandoff } from '../coordinator/handoff.ts'
import { planRun } from '../coordinator/plan.ts'
import type { Wiring } from '../wiring/index.ts'

/**
 * A runner that only lists tests starts no coordinator. This stands in for one: it gives a `tempDir`
 * that takes the worker's events as well, and the way to remove it.
 */
export async function openListing(wiring: Wiring): Promise<{ tempDir: string; close(this: void): void }> {
  const plan = await planRun(wiring)
  if (plan.mistake) throw plan.mistake as Error
  const tempDir = mkdtempSync(path.join(os.tmpdir(), 'proofrun-'))
  mkdirSync(path.dirname(eventFile(tempDir, MAIN_WRITER)))
  writeHandoff(tempDir, wiring, plan, tempDir)
  return { tempDir, close: () => rmSync(tempDir, { recursive: true, force: true }) }
}
