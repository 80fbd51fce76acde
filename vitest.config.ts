import path from 'node:path'
import { defineConfig } from 'vitest/config'
import tsconfig from './tsconfig.json' with { type: 'json' }

// tsconfig.json covers the source alone, so its paths are repeated here for the tests.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: path.join(import.meta.dirname, target.replace('*', '$1')),
}))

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
          include: ['{packages,adapters,reporters}/*/src/**/*.test.{ts,tsx}'],
          exclude: ['packages/conformance/**', '**/node_modules/**'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'conformance',
          include: ['packages/conformance/src/**/*.test.ts'],
          globalSetup: 'packages/conformance/src/harness/installation.ts',
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
})
