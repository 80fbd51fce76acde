import { testRow } from './matrix/row.js'
import { chooseParts, runParts } from './parts.js'
import { setUp } from './setup/index.js'
import { runProjects } from './vitest.js'

const parts = chooseParts({
  install: () => runProjects('install', ['install']),
  slow: () => runProjects('slow', ['slow']),
  'node-20': () => testRow(20, ['vitest@4', 'jest@29', 'ai@6', 'zod@4']),
  'node-24': () => testRow(24, ['vitest@5', 'jest@30', 'ai@7', 'zod@4']),
})
await setUp()
runParts(parts)
