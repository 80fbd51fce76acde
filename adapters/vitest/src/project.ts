import path from 'node:path'
import { type AdapterOptions, DIST, isLaunched, isWanted, wire, type Wiring } from '@proofrun/sdk/wiring'
import picomatch from 'picomatch'
import type { Plugin, ViteUserConfig } from 'vitest/config'
import type { TestProject } from 'vitest/node'
import { coordinate, isE2e, provide } from './reporter.ts'

type TestConfig = NonNullable<ViteUserConfig['test']>

export const PROJECT_PLUGIN = 'proofrun:project'
/** What e2e files keep of the root's `test` options: how modules are found and loaded, and what stops or filters a run. */
const INHERITED = ['alias', 'deps', 'env', 'execArgv', 'provide', 'root', 'bail', 'testNamePattern'] as const
/** After every group of the user's, so that unit tests report first and do not compete for the CPU. */
const GROUP_ORDER = 1000

function e2eOptions(inherited: TestConfig, { name, globs }: Wiring): TestConfig {
  const inline = inherited.server?.deps?.inline ?? []
  return {
    ...Object.fromEntries(INHERITED.flatMap((key) => (key in inherited ? [[key, inherited[key]]] : []))),
    name,
    include: globs,
    exclude: ['**/node_modules/**', '**/.git/**', '**/dist/**'],
    runner: path.join(DIST, 'vitest-runner.mjs'),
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

/** Keeps a project of the user's off the e2e files, or off all files under `proofrun run`. */
function narrow({ config }: TestProject, runnerRoot: string, { globs }: Wiring): void {
  if (isLaunched()) Object.assign(config, { include: [], includeSource: [] })
  const fromProject = (glob: string): string =>
    path.relative(config.dir || config.root, path.join(runnerRoot, glob)).replaceAll(path.sep, '/')
  const isInside = /^(?:\.\.\/?)+$/.test(fromProject('.'))
  const seen = globs.map((glob) => (isInside && glob.startsWith('**/') ? glob : fromProject(glob)))
  config.exclude = [...config.exclude, ...seen]
}

/** Turns the project that lists it into the e2e project. */
export function projectPlugin(options: AdapterOptions): Plugin {
  let wiring: Wiring
  return {
    name: PROJECT_PLUGIN,
    enforce: 'pre',
    config: {
      order: 'pre',
      handler(config) {
        wiring = wire(path.resolve(config.test?.root ?? config.root ?? '.'), options)
        config.test = e2eOptions(config.test ?? {}, wiring)
      },
    },
    configureVitest({ vitest, project }) {
      const { config } = project
      // A project with its own number of workers needs a group of its own.
      config.sequence = { ...config.sequence, groupOrder: GROUP_ORDER + vitest.config.reporters.length }
      if (vitest.config.project.length === 0 && !isWanted(options, picomatch(wiring.globs)))
        config.include = []
      // Vitest gives `--exclude` to its root project alone.
      const { cliExclude = [] } = vitest.config as { cliExclude?: string[] }
      config.exclude = [...config.exclude, ...cliExclude]
      for (const other of vitest.projects) if (!isE2e(other)) narrow(other, config.root, wiring)
      provide(project, { wiring })
      vitest.config.reporters.push(coordinate(vitest, project, wiring))
    },
  }
}
