// What an adapter needs while the runner reads its own config. Runs of unit tests load this too, so it
// imports nothing heavy and runs none of the user's code unless it must.
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { defaultExportOf, loaderFor } from '../project/config-file.ts'
import { placeOf, type ProjectPlace } from '../project/root.ts'

export interface AdapterOptions {
  /** The name of the runner's project. `e2e` by default. */
  name?: string
  /** The Proofrun config, from the runner's root. Its folder is the project root. */
  config?: string
  /** False runs the e2e files only when the command line names their project or one of them. */
  auto?: boolean
}

/** How one Proofrun project sits in a runner. It is plain data, so that it can travel in the runner's config. */
export interface Wiring extends ProjectPlace {
  name: string
  /** The config's `testMatch`, as far as it could be seen from here. */
  testMatch?: string[]
  /** The e2e files, as globs from the runner's root. */
  globs: string[]
}

/** Names the folder through which `proofrun run` and `run()` talk to the runner they started. */
export const LAUNCH_VARIABLE = 'PROOFRUN_LAUNCH'

/** The folder of the built package. */
export const DIST = path.dirname(fileURLToPath(import.meta.url))

export const DEFAULT_MATCH = ['**/*.e2e.{ts,tsx,mts,js,mjs}']

function readTestMatch(configFile: string | undefined): string[] | undefined {
  if (!configFile || !existsSync(configFile) || !readFileSync(configFile, 'utf8').includes('testMatch'))
    return undefined
  const env = { ...process.env }
  try {
    const { testMatch } = (defaultExportOf(loaderFor(configFile)(configFile)) ?? {}) as {
      testMatch?: unknown
    }
    const globs = [testMatch].flat()
    return globs.every((glob) => typeof glob === 'string') ? globs : undefined
  } catch (error) {
    console.error(
      `Proofrun: ${path.basename(configFile)} sets testMatch, but could not be loaded: ${(error as Error).message}`,
    )
    return process.exit(2)
  } finally {
    // What the config loads from a .env file is not for unit tests.
    for (const key of Object.keys(process.env)) if (!(key in env)) delete process.env[key]
    Object.assign(process.env, env)
  }
}

export function wire(runnerRoot: string, { name = 'e2e', config }: AdapterOptions): Wiring {
  const place = placeOf(runnerRoot, config)
  const testMatch = readTestMatch(place.configFile)
  const folder = path.relative(runnerRoot, place.root).replaceAll(path.sep, '/')
  const prefix = folder.startsWith('..') && !testMatch && config === undefined ? '' : folder
  return {
    ...place,
    name,
    testMatch,
    globs: (testMatch ?? DEFAULT_MATCH).map((glob) => path.posix.join(prefix, glob)),
  }
}

export function isLaunched(): boolean {
  return !!process.env[LAUNCH_VARIABLE]
}

/** Whether this command line is to run the project at all. `matches` tests a path from the runner's root. */
export function isWanted(
  { auto = true, name = 'e2e' }: AdapterOptions,
  matches: (file: string) => boolean,
): boolean {
  const args = process.argv.slice(2).map((arg) => arg.replace(/^--\w+=/, '').replace(/:\d+$/, ''))
  return (
    auto ||
    isLaunched() ||
    args.some((arg) => arg === name || arg.includes('.e2e') || matches(path.posix.normalize(arg)))
  )
}
