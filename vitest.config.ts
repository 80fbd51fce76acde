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
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages,adapters,reporters}/*/src/**/*.test.{ts,tsx}'] },
      },
    ],
  },
})
