import path from 'node:path'
import { defineConfig, type TestProjectConfiguration, type TestUserConfig } from 'vitest/config'
import tsconfig from './tsconfig.json' with { type: 'json' }

// tsconfig.json covers the source alone, so its paths are repeated here for the tests.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: path.join(import.meta.dirname, target.replace('*', '$1')),
}))

const SUITES = 'packages/conformance/src'

/** A project whose tests start real runners on the built package. */
function blackBox(name: string, files: string, options?: TestUserConfig): TestProjectConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [`${SUITES}/${files}`],
      globalSetup: `${SUITES}/harness/installation.ts`,
      testTimeout: 180_000,
      hookTimeout: 180_000,
      ...options,
    },
  }
}

export default defineConfig({
  resolve: { alias },
  test: {
    // Most workers only wait for a runner that they started.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{packages,adapters,reporters}/*/src/**/*.test.{ts,tsx}', 'compatibility/*.test.ts'],
          exclude: ['packages/conformance/**', '**/node_modules/**'],
          testTimeout: 60_000,
        },
      },
      blackBox('conformance', '**/*.test.ts', {
        exclude: ['**/*.slow.test.ts', `${SUITES}/{install,examples,processes,providers,drivers}/**`],
      }),
      blackBox('processes', 'processes/*.test.ts'),
      blackBox('providers', 'providers/providers.test.ts'),
      blackBox('slow', '**/*.slow.test.ts'),
      blackBox('drivers', 'drivers/*.test.ts', { testTimeout: 600_000, hookTimeout: 600_000 }),
      blackBox('examples', 'examples/*.test.ts', { testTimeout: 600_000 }),
      // It makes installations of its own.
      blackBox('install', 'install/*.test.ts', { globalSetup: [], hookTimeout: 900_000 }),
    ],
  },
})
