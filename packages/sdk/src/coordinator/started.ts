// What the first event of a run says about it.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { readJournal } from '@proofrun/profiles'
import {
  type Leftover,
  leftoverSchema,
  type NewEvent,
  relativePath,
  type RunnerInfo,
  SCHEMA_VERSION,
  type Selection,
} from '@proofrun/results'
import { flagOf, isSet } from '../project/options.ts'
import { VERSION } from '../project/version.ts'
import type { Wiring } from '../wiring/index.ts'
import type { Plan } from './plan.ts'
import { configHashOf, sharedSettingsOf } from './settings-hash.ts'

/** What the runner has chosen to run. */
export interface RunnerChoice {
  wiring: Wiring
  runner: RunnerInfo
  /** Absolute paths. */
  files: string[]
  /** Of a shard: the files of all shards together. */
  allFiles?: string[]
  selection: Pick<Selection, 'shard' | 'testNamePattern'>
}

export function startedEvent(
  runId: string,
  request: RunnerChoice,
  plan: Plan,
  commit: string | undefined,
): NewEvent {
  const { root } = request.wiring
  const { project, hostChecks } = plan
  return {
    type: 'run.started',
    schemaVersion: SCHEMA_VERSION,
    runId,
    proofrunVersion: VERSION,
    runner: request.runner,
    pid: process.pid,
    selection: { ...selectionOf(plan), ...request.selection, commit },
    execution: {
      configHash: configHashOf(plan),
      runtime: { node: process.versions.node, platform: process.platform },
      startingState: 'fresh',
    },
    files: request.files.map((file) => relativePath(root, file)),
    ...(request.selection.shard && {
      allFiles: request.allFiles?.map((file) => relativePath(root, file)),
      settings: sharedSettingsOf(plan),
    }),
    leftovers: earlierLeftoversOf(plan),
    rules: {
      failOnFlaky: project?.config.failOnFlaky ?? false,
      forbidOnly: isSet(process.env.CI),
      hostChecks: hostChecks.map(({ id }) => id),
    },
  }
}

function selectionOf({ options, profiles, project }: Plan): Selection {
  const names = Object.keys(project?.config.targets ?? {})
  const targets = names.filter((name) => options.target?.includes(name) ?? true)
  const targetsLeftOut = names.filter((name) => !targets.includes(name))
  const leftOut = profiles?.leftOut.map(({ id }) => id) ?? []
  const recorded = Object.entries(options).filter(([name]) => name !== 'browserPath')
  return {
    ...(profiles && { env: profiles.env }),
    profiles: profiles?.selected.map(({ id }) => id) ?? [],
    ...(leftOut.length > 0 && { profilesLeftOut: leftOut }),
    ...(names.length > 0 && { targets }),
    ...(targetsLeftOut.length > 0 && { targetsLeftOut }),
    options: Object.fromEntries(recorded.map(([name, value]) => [flagOf(name), value])),
  }
}

/** What earlier runs left in the run's environment. */
function earlierLeftoversOf({ project, profiles }: Plan): Leftover[] | undefined {
  const entries =
    project && readJournal(project.outputDir).leftovers.filter(({ env }) => env === profiles?.env)
  return entries?.length ? entries.map((entry) => leftoverSchema.parse(entry)) : undefined
}

export function commitAt(root: string): Promise<string | undefined> {
  return promisify(execFile)('git', ['rev-parse', 'HEAD'], { cwd: root, timeout: 2000 }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  )
}
