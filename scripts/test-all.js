import { ensureDrivers } from './matrix/drivers.js'
import { testRow } from './matrix/row.js'
import { chooseParts, runParts } from './parts.js'
import { setUp } from './setup/index.js'
import { runProjects } from './vitest.js'

// Each major version of the AI SDK has its own majors of the providers.
const AI_6 = [
  'ai@6',
  '@ai-sdk/openai@3',
  '@ai-sdk/anthropic@3',
  '@ai-sdk/google@3',
  '@ai-sdk/openai-compatible@2',
]
const AI_7 = [
  'ai@7',
  '@ai-sdk/openai@4',
  '@ai-sdk/anthropic@4',
  '@ai-sdk/google@4',
  '@ai-sdk/openai-compatible@3',
]

// Appium 3 and webdriverio 9.32 both run on Node 20, and webdriverio 10 does not.
const [driversNode, webdriverio] = process.env.WEBDRIVERIO
  ? [24, `webdriverio@${process.env.WEBDRIVERIO}`]
  : [20, 'webdriverio@9.32.0']

// Names of parts, then `--` and arguments for Vitest.
const given = process.argv.slice(2)
const end = given.includes('--') ? given.indexOf('--') : given.length
const args = given.slice(end + 1)

const parts = chooseParts(given.slice(0, end), {
  install: () => runProjects('install', ['install'], { args }),
  slow: () => runProjects('slow', ['slow'], { args }),
  drivers: () =>
    testRow(driversNode, ['vitest@4', 'jest@30', webdriverio, 'ai@6', 'zod@4'], args, {
      name: 'drivers',
      projects: ['drivers'],
      PATH: ensureDrivers(),
    }),
  'node-20': () => testRow(20, ['vitest@4', 'jest@29', 'zod@4', ...AI_6], args),
  'node-24': () => testRow(24, ['vitest@5', 'jest@30', 'zod@4', ...AI_7], args),
})
await setUp()
runParts(parts)
