import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import {
  createRunFolder,
  eventFile,
  eventLine,
  linkLatest,
  type Run,
  runFolder,
  writeResult,
} from '../index.ts'
import { logsOf, resultOf, type RunPlan } from './logs.ts'

/** An empty folder that is removed when the test ends. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'proofrun-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Writes a run into a project. A plan that is a function gets the run's folder, to save artifacts in. */
export function writeRun(
  planned: RunPlan | ((dir: string) => RunPlan),
  { root = temporaryFolder(), runId = 'run-1' }: { root?: string; runId?: string } = {},
): Run & { root: string } {
  const outputDir = path.join(root, '.proofrun')
  const dir = runFolder(outputDir, createRunFolder(outputDir, runId, { exact: true }))
  const given = typeof planned === 'function' ? planned(dir) : planned
  const plan = { ...given, started: { ...given.started, runId } }
  for (const [index, log] of logsOf(plan).entries()) {
    writeFileSync(eventFile(dir, index === 0 ? 'main' : String(index)), log.map(eventLine).join(''))
  }
  const result = resultOf(plan)
  if (!plan.killed) writeResult(dir, result)
  linkLatest(outputDir, runId)
  return { root, dir, result }
}
