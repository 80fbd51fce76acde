import { installDependencies } from './setup/dependencies.js'
import { runProjects } from './vitest.js'

installDependencies()
process.exitCode = runProjects('surface', ['unit'], {
  args: ['compatibility/surface.test.ts'],
  env: { REWRITE_SURFACE: '1' },
})
