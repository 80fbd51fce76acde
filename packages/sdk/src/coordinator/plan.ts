import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { type ProfileChoice, readJournal, readLogin, readProfiles, selectProfiles } from '@proofrun/profiles'
import {
  findRun,
  isProblem,
  type Leftover,
  leftoverSchema,
  readRun,
  type Selection,
  sha256,
  testsOf,
  usageError,
} from '@proofrun/results'
import { launchOf } from '../launch/link.ts'
import { checkApps } from '../project/apps.ts'
import type { HostCheck } from '../project/config.ts'
import { parseConfig } from '../project/config-schema.ts'
import { deviceOf } from '../project/device.ts'
import { flagOf, readOptions, type RunOptions } from '../project/options.ts'
import { loadProject, type Project } from '../project/project.ts'
import { selectTargets, withoutEndpoints } from '../project/targets.ts'
import type { Wiring } from '../wiring/index.ts'

/** As much as could be worked out before a mistake, if there was one. */
export interface Plan {
  options: RunOptions
  hostChecks: HostCheck[]
  project?: Project
  profiles?: ProfileChoice
  lastFailed?: Set<string>
  collectOnly?: boolean
  mistake?: unknown
}

export async function planRun(wiring: Wiring): Promise<Plan> {
  const plan: Plan = { options: {}, hostChecks: [], collectOnly: launchOf()?.collectOnly }
  try {
    try {
      plan.project = await loadProject(wiring)
    } finally {
      // After the config, which may load a .env file; and even when that is broken, for the sake of run-id.
      plan.options = readOptions(process.env)
    }
    const { config, root, outputDir } = plan.project
    if (String(config.testMatch) !== String(wiring.testMatch)) {
      throw usageError(
        'The runner did not see this testMatch when it started. Write the key in the Proofrun config file itself, and restart the runner.',
      )
    }
    plan.hostChecks = parseConfig(
      { hostChecks: [...config.hostChecks, ...(launchOf()?.hostChecks ?? [])] },
      'The host checks of run() and the config',
    ).hostChecks
    plan.profiles = selectProfiles(
      await readProfiles(root),
      plan.options,
      {
        ...config,
        baseURL: config.baseURL ?? config.use.baseURL,
      },
      (profile) => readLogin(root, profile).state === 'saved',
    )
    for (const selected of selectTargets(config.targets, plan.options.target)) deviceOf(selected)
    checkApps(config.apps ?? {}, Object.keys(config.targets ?? {}), plan.profiles)
    if (plan.options.lastFailed) plan.lastFailed = lastFailedIn(outputDir)
    if (plan.collectOnly) Object.assign(config, { webServer: [], reporters: [] })
  } catch (error) {
    plan.mistake = error
  }
  return plan
}

function lastFailedIn(outputDir: string): Set<string> {
  const { result } = readRun(findRun(outputDir, 'latest'))
  const files = result.files.filter((file) => file.failure).map(({ file }) => file)
  const tests = testsOf(result)
    .filter((test) => isProblem(test.status) && !test.setup)
    .map(({ testId }) => testId)
  if (files.length + tests.length > 0) return new Set([...files, ...tests])
  throw usageError(`last-failed has nothing to run: no test failed in the last run, ${result.runId}.`)
}

export function selectionOf({ options, profiles, project }: Plan): Selection {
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
export function earlierLeftoversOf({ project, profiles }: Plan): Leftover[] | undefined {
  const entries =
    project && readJournal(project.outputDir).leftovers.filter(({ env }) => env === profiles?.env)
  return entries?.length ? entries.map((entry) => leftoverSchema.parse(entry)) : undefined
}

function settingsOf({ project, hostChecks }: Plan): Record<string, unknown> {
  const { reporters: _reporters, outputDir: _outputDir, ai, ...config } = project?.config ?? {}
  const model = (ai as { model?: { modelId?: string } } | undefined)?.model
  const targets = project?.config.targets && withoutEndpoints(project.config.targets)
  return { ...config, targets, hostChecks, ai: { ...ai, model: model?.modelId ?? model } }
}

function textOf(settings: unknown): string {
  const seen = new WeakSet<object>()
  return JSON.stringify(settings, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null)
      return typeof value === 'function' || typeof value === 'bigint' ? String(value) : value
    if (value instanceof RegExp) return String(value)
    return seen.has(value) ? undefined : seen.add(value) && value
  })
}

const hashOf = (text: string): string => sha256(text).slice(0, 16)

/** Equal for runs whose tests were judged by the same settings. */
export function configHashOf(plan: Plan): string {
  return hashOf(textOf(settingsOf(plan)))
}

/** A hash for each config key, without what honest shards differ in: their app's address, paths and pace. */
export function sharedSettingsOf(plan: Plan): Record<string, string> | undefined {
  if (!plan.project) return undefined
  const { root, config } = plan.project
  const {
    baseURL: _url,
    webServer: _server,
    workers: _workers,
    overlap: _overlap,
    ...rest
  } = settingsOf(plan)
  const portable = (value: unknown): string =>
    textOf(value)
      .replaceAll(JSON.stringify(root).slice(1, -1), '')
      .replace(/(\/\/(?:[\w.-]+|\[[\da-f:]+\])):\d+/gi, '$1')
  return Object.fromEntries(
    Object.entries<unknown>({ ...rest, use: { ...config.use, baseURL: undefined } })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, hashOf(portable(value))]),
  )
}

export function commitAt(root: string): Promise<string | undefined> {
  return promisify(execFile)('git', ['rev-parse', 'HEAD'], { cwd: root, timeout: 2000 }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  )
}
