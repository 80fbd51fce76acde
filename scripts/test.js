import { setUp } from './setup/index.js'
import { runProjects } from './vitest.js'

await setUp()
process.exitCode = runProjects('main', ['unit', 'conformance'], { args: process.argv.slice(2) })
