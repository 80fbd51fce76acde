// Vitest evaluates this file itself, and again for each test file. The rest is loaded by Node, once.
import { createRequire } from 'node:module'
import * as vitest from 'vitest'
import type { createRunner } from './worker.ts'

const worker = createRequire(import.meta.url)('./vitest-worker.mjs') as { createRunner: typeof createRunner }

export default worker.createRunner(vitest)
