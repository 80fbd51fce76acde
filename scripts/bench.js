import { createJiti } from 'jiti'
import { setUp } from './setup/index.js'

await setUp()
await createJiti(import.meta.url, { tsconfigPaths: true }).import('../packages/bench/src/main.ts')
