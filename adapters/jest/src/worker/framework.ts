// The e2e project's `testRunner`. Jest calls it for each file, outside the file's sandbox.
import type { Framework } from '../jest-types.ts'

// Not a static import: while Jest loads this file, it passes what is required to the user's transforms.
const framework: Framework = async (...args) => (await import('./run-file.ts')).runFile(...args)

export default framework
