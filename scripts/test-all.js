import { testRow } from './matrix/row.js'
import { chooseParts, runParts } from './parts.js'
import { setUp } from './setup/index.js'
import { runProjects } from './vitest.js'

// Names of parts, then `--` and arguments for Vitest.
const given = process.argv.slice(2)
const end = given.includes('--') ? given.indexOf('--') : given.length
const args = given.slice(end + 1)

const parts = chooseParts(given.slice(0, end), {
  install: () => runProjects('install', ['install'], { args }),
  slow: () => runProjects('slow', ['slow'], { args }),
  'node-20': () => testRow(20, ['vitest@4', 'jest@29', 'ai@6', 'zod@4'], args),
  'node-24': () => testRow(24, ['vitest@5', 'jest@30', 'ai@7', 'zod@4'], args),
})
await setUp()
runParts(parts)
