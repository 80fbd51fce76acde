import { type ProfileChoice, readLogin, readProfiles, selectProfiles } from '@proofrun/profiles'
import { findRun, isProblem, readRun, testsOf, usageError } from '@proofrun/results'
import { launchOf } from '../launch/link.ts'
import { checkApps } from '../project/apps.ts'
import type { HostCheck } from '../project/config.ts'
import { parseConfig } from '../project/config-schema.ts'
import { deviceOf } from '../project/device.ts'
import { readOptions, type RunOptions } from '../project/options.ts'
import { loadProject, type Project } from '../project/project.ts'
import { selectTargets } from '../project/targets.ts'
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
