import path from 'node:path'
import { type AdapterOptions, DIST, isLaunched, isWanted, wire, type Wiring } from '@proofrun/sdk/wiring'
import picomatch from 'picomatch'
import type { Plugin, ViteUserConfig } from 'vitest/config'
import type { TestProject } from 'vitest/node'
import { coordinate } from './reporter.ts'

export type { AdapterOptions }

/** Spelt without Vite's types, so that a project with another version of Vite still accepts it. */
export interface VitestPlugin {
  name: string
}

export interface VitestProject {
  extends: true
  plugins: VitestPlugin[]
  test: { name: string }
}

type TestConfig = NonNullable<ViteUserConfig['test']>

const PROJECT_PLUGIN = 'proofrun:project'
const EXCLUDED = ['**/node_modules/**', '**/.git/**']
/** What e2e files keep of the root's `test` options: how modules are found and loaded. */
const INHERITED = ['alias', 'deps', 'env', 'execArgv', 'provide', 'root'] as const
/** After every group of the user's, so that unit tests report first and do not compete for the CPU. */
const GROUP_ORDER = 1000

const wirings = new WeakMap<TestProject, Wiring>()
let projectCount = 0

const rootOf = (config: ViteUserConfig): string => path.resolve(config.test?.root ?? config.root ?? '.')

function e2eOptions(inherited: TestConfig, { name, globs }: Wiring): TestConfig {
  const runner = path.join(DIST, 'vitest-runner.mjs')
  const inline = inherited.server?.deps?.inline ?? []
  return {
    ...Object.fromEntries(INHERITED.flatMap((key) => (key in inherited ? [[key, inherited[key]]] : []))),
    name,
    include: globs,
    exclude: [...EXCLUDED, '**/dist/**'],
    runner,
    environment: 'node',
    pool: 'forks',
    isolate: false,
    // Inlined, the runner's import of "vitest" is sure to be the copy that is running.
    server: {
      ...inherited.server,
      deps: { ...inherited.server?.deps, inline: inline === true || [...inline, /vitest-runner\.mjs$/] },
    },
  }
}

/**
 * The e2e project alone, for a config that lists its own projects. Exclude the e2e files from the others.
 *
 * @example
 * export default defineConfig({ test: { projects: ['packages/*', proofrunProject()] } })
 */
export function proofrunProject(options: AdapterOptions = {}): VitestProject {
  let wiring: Wiring
  const plugin: Plugin = {
    name: PROJECT_PLUGIN,
    enforce: 'pre',
    config: {
      order: 'pre',
      handler(config) {
        wiring = wire(rootOf(config), options)
        config.test = e2eOptions(config.test ?? {}, wiring)
      },
    },
    configureVitest({ vitest, project }) {
      wirings.set(project, wiring)
      project.config.sequence = { ...project.config.sequence, groupOrder: GROUP_ORDER + projectCount++ }
      const named = vitest.config.project.length > 0
      if (!named && !isWanted(options, picomatch(wiring.globs))) project.config.include = []
      if (isLaunched()) {
        for (const other of vitest.projects) {
          if (!other.vite.config.plugins.some(({ name }) => name === PROJECT_PLUGIN))
            Object.assign(other.config, { include: [], includeSource: [] })
        }
      }
      vitest.config.reporters.push(coordinate(vitest, project, wiring))
    },
  }
  return { extends: true, plugins: [plugin], test: { name: options.name ?? 'e2e' } }
}

/**
 * Adds a project named `e2e` for the `*.e2e.ts` files, beside your unit tests.
 *
 * @example
 * export default defineConfig({ plugins: [proofrun()] })
 */
export function proofrun(options: AdapterOptions = {}): VitestPlugin {
  let globs: string[] = []
  let added = false
  const plugin: Plugin = {
    name: 'proofrun',
    // Vite runs this config too, and has no use for any of it.
    apply: () => !!process.env.VITEST,
    config(config) {
      const { configFile } = config as { configFile?: string | false }
      if (
        JSON.stringify(config.plugins, (key, value) =>
          key === '' || /^\d+$|^name$/.test(key) ? value : undefined,
        )?.includes(PROJECT_PLUGIN)
      )
        return
      globs = wire(rootOf(config), options).globs
      const test = (config.test ??= {})
      test.projects = [...(test.projects ?? [configFile || { extends: true }]), proofrunProject(options)]
    },
    async configureVitest({ vitest, project, injectTestProjects }) {
      if (added || wirings.has(project) || globs.length === 0) return
      project.config.exclude = [...project.config.exclude, ...globs]
      ;(void vitest, injectTestProjects)
    },
  }
  return plugin
}
