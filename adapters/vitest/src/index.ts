import type { AdapterOptions } from '@proofrun/sdk/wiring'
import type { Plugin } from 'vitest/config'
import { PROJECT_PLUGIN, projectPlugin } from './project.ts'
import { isE2e } from './reporter.ts'
import { isVitest4 } from './version.ts'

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

/**
 * The e2e project alone, for a config that lists its own projects.
 *
 * @example
 * export default defineConfig({ test: { projects: ['packages/*', proofrunProject()] } })
 */
export function proofrunProject(options: AdapterOptions = {}): VitestProject {
  return { extends: true, plugins: [projectPlugin(options)], test: { name: options.name ?? 'e2e' } }
}

/**
 * Adds a project named `e2e` for the `*.e2e.ts` files, beside your unit tests.
 *
 * @example
 * export default defineConfig({ plugins: [proofrun()] })
 */
export function proofrun(options: AdapterOptions = {}): VitestPlugin {
  const plugin: Plugin = {
    name: 'proofrun',
    // Vite runs this config too, and has no use for any of it.
    apply: () => !!process.env.VITEST,
    config(config) {
      // The e2e project extends this very config.
      if (config.plugins?.flat().some((each) => (each as Plugin | undefined)?.name === PROJECT_PLUGIN)) return
      const { configFile } = config as { configFile?: string | false }
      const test = (config.test ??= {})
      // Naming the config itself keeps the unit tests in Vitest's root project, as they were.
      test.projects = [...(test.projects ?? [configFile || { extends: true }]), proofrunProject(options)]
    },
    // oxlint-disable-next-line typescript/no-misused-promises -- Vitest awaits it
    async configureVitest({ vitest, project, injectTestProjects }) {
      // Vitest 4 ignores `projects` in the config of a package that a root config lists.
      const { configFile, root } = project.vite.config
      const isListed = configFile && configFile !== vitest.vite.config.configFile
      if (!isListed || isE2e(project) || !isVitest4(vitest)) return
      for (const added of await injectTestProjects({
        ...proofrunProject(options),
        extends: configFile,
        root,
      })) {
        const hooks = added.vite.config.plugins.find(({ name }) => name === PROJECT_PLUGIN) as Plugin
        hooks.configureVitest!({ vitest, project: added } as never)
      }
    },
  }
  return plugin
}
