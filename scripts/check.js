import path from 'node:path'
import { chooseParts, runParts } from './parts.js'
import { announce, programOf, ROOT, run } from './process.js'
import { setUp } from './setup/index.js'

// oxlint looks for its type-aware half on the PATH.
const PATH = [path.join(ROOT, 'scripts/node_modules/.bin'), process.env.PATH].join(path.delimiter)

/**
 * @param {string} name
 * @param {string[]} args
 * @param {string} [bin]
 */
function tool(name, args, bin = name) {
  announce([bin, ...args].join(' '))
  return run([...programOf(name, { bin, from: 'scripts' }), ...args], { env: { PATH } })
}

const parts = chooseParts(process.argv.slice(2), {
  lint: () => tool('oxlint', ['--deny-warnings']),
  types: () => tool('typescript', [], 'tsc'),
  format: () => tool('oxfmt', ['--check']),
  imports: () => tool('dependency-cruiser', ['packages', 'adapters', 'reporters'], 'depcruise'),
  unused: () => tool('knip', []),
  package: () => tool('publint', ['--strict', '--pack=npm']),
})
await setUp({ browser: false })
runParts(parts)
