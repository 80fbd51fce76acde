import { existsSync } from 'node:fs'
import path from 'node:path'
import { readLogin, readProfiles, selectProfiles } from '@proofrun/profiles'
import { isProofrunError, testsOf } from '@proofrun/results'
import { launch, type RunSettings } from '../launch/index.ts'
import { COLLECTED } from '../launch/link.ts'
import { readOptions, variablesFor } from '../project/options.ts'
import { loadProject } from '../project/project.ts'
import { findRoot, placeOf } from '../project/root.ts'

/** The tests of a run that would change data in a protected environment. */
export interface Writers {
  env: string
  /** The profiles that they would write to. */
  profiles: { id: string; baseURL?: string }[]
  testIds: string[]
}

async function collectWriters(settings: RunSettings): Promise<Writers | undefined> {
  const {
    root: folder = process.cwd(),
    runner: _runner,
    args = [],
    signal: _signal,
    hostChecks: _checks,
    ...given
  } = settings
  const root = findRoot(folder)
  if (!existsSync(path.join(root, 'profiles.yaml'))) return undefined
  const { config } = await loadProject(placeOf(root))
  const options = readOptions({ ...process.env, ...variablesFor(given) })
  const { env, selected, isProtected } = selectProfiles(
    await readProfiles(root),
    options,
    config,
    (profile) => readLogin(root, profile).state === 'saved',
  )
  if (!isProtected || options.readOnly || options.allowWrites === env) return undefined

  const once = args.filter((arg) => !/^--watch(?:All)?$/.test(arg))
  const { results } = await launch({ ...settings, args: once }, { collectOnly: true })
  const tests = results
    .flatMap(testsOf)
    .filter(({ writes, skipReason }) => writes && skipReason === COLLECTED)
  const profiles = selected.filter(({ id }) => tests.some(({ profile }) => profile === id))
  return tests.length > 0 ? { env, profiles, testIds: tests.map(({ testId }) => testId) } : undefined
}

/**
 * What a person must confirm before these settings may write, from a pass that loads the files and runs no
 * test. Undefined when there is nothing to confirm, and after a mistake, which the run itself will report.
 */
export function writersOf(settings: RunSettings): Promise<Writers | undefined> {
  return collectWriters(settings).catch((error: unknown) => {
    if (isProofrunError(error)) return undefined
    throw error
  })
}
