import { appendFileSync } from 'node:fs'
import path from 'node:path'
import { Secrets } from '@proofrun/core'
import { html } from '@proofrun/html'
import { junit } from '@proofrun/junit'
import {
  chooseShards,
  copyArtifacts,
  eventFile,
  eventLine,
  type Joined,
  joinShards,
  messageOf,
  type Run,
  usageError,
} from '@proofrun/results'
import { unmatchedBaselineNames } from '../coordinator/baseline-names.ts'
import { claimFolder } from '../coordinator/folder.ts'
import { Reporting } from '../coordinator/reporting.ts'
import { RunLog } from '../coordinator/run-log.ts'
import type { ResolvedConfig } from '../project/config-schema.ts'
import { readOptions, variablesFor } from '../project/options.ts'
import { loadConfig } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { readSecrets } from '../project/secrets.ts'
import { readGivenRuns } from './given-runs.ts'

const EVENTS_PER_WRITE = 1000

export interface MergeSettings {
  /** A folder inside the project, which relative names start from. The working directory by default. */
  cwd?: string
  /** The name of the new run's folder. */
  runId?: string
}

/** Writes the run that these shards make together, and runs the project's reporters on it. */
export async function mergeRuns(
  names: readonly string[],
  { cwd = process.cwd(), runId: wanted }: MergeSettings = {},
): Promise<Run & { root: string }> {
  const { root, configFile } = placeOf(cwd)
  const mistakes: string[] = []
  // As in any run, a broken config is a failure that CI can read in the default reports.
  const config = await loadConfig(configFile).catch((error: unknown) => {
    mistakes.push(messageOf(error))
    return loadConfig(undefined)
  })
  const options = readOptions(variablesFor({ runId: wanted ?? process.env.PROOFRUN_RUN_ID }))
  const outputDir = path.resolve(root, config.outputDir)
  const given = readGivenRuns(names, { cwd, outputDir })
  const { shards, mistakes: misplaced } = chooseShards(given.runs)
  mistakes.push(...given.mistakes, ...misplaced)
  if (!shards[0]) throw usageError(`There is no shard to merge. ${mistakes[0] ?? 'Name their run folders.'}`)

  const { runId, dir, mistake } = claimFolder(outputDir, options.runId, envOf(shards[0].started.selection))
  if (mistake) mistakes.push(messageOf(mistake))
  const joined = joinShards(shards, { runId, pid: process.pid, mistakes })
  const log = new RunLog(dir, secretsIfPresent(root, config))
  const reporting = new Reporting(config.reporters ?? [junit(), html()], log, { dir, root }, joined.endedAt)
  log.add(joined.started, joined.started.time)
  for (let start = 0; start < joined.events.length; start += EVENTS_PER_WRITE) {
    const lines = joined.events.slice(start, start + EVENTS_PER_WRITE).map(eventLine)
    appendFileSync(eventFile(dir, 'shards'), lines.join(''))
  }
  log.poll()

  const unmatched = unmatchedUpdateOf(joined)
  if (unmatched) log.add({ type: 'run.failed', failure: { class: 'usage', message: unmatched.message } })
  for (const message of shards.flatMap((shard) => copyArtifacts(shard, dir)))
    log.add({ type: 'run.failed', failure: { class: 'reporting_failed', message } })
  return reporting.end()
}

/** It becomes part of a folder's name, and comes from a downloaded file. */
function envOf({ env }: { env?: string }): string | undefined {
  return env?.replace(/[^\w-]/g, '_').slice(0, 64)
}

/** The shards' events are masked already, so a job that only merges need not be given the secrets. */
function secretsIfPresent(root: string, config: ResolvedConfig): Secrets {
  try {
    return readSecrets(root, config.secrets)
  } catch {
    return new Secrets()
  }
}

/** No single shard can tell that a name matches nothing. Nor can a merge that lacks some of the tests. */
function unmatchedUpdateOf({ started, events }: Joined): Error | undefined {
  const names = started.selection.options['update-baselines']
  const partial = events.some(({ type }) => type === 'run.failed' || type === 'file.stopped')
  return Array.isArray(names) && !partial
    ? unmatchedBaselineNames({ updateBaselines: names }, events)
    : undefined
}
