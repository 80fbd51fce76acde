import { setUp } from './setup/index.js'

await setUp()
