import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { chooseParts, runParts } from './parts.js'
import { announce, NPM, programOf, ROOT, run } from './process.js'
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

/** Both tools read one tarball. Left to pack for themselves, they would build again. */
function checkPackage() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'proofrun-pack-'))
  try {
    const packed = run([...NPM, 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder])
    if (packed !== 0) return packed
    const tarball = path.join(folder, readdirSync(folder)[0])
    return Math.max(
      tool('publint', [tarball, '--strict']),
      tool('@arethetypeswrong/cli', [tarball, '--no-definitely-typed', '--format=table-flipped'], 'attw'),
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const parts = chooseParts(process.argv.slice(2), {
  lint: () => tool('oxlint', ['--deny-warnings']),
  types: () => tool('typescript', [], 'tsc'),
  format: () => tool('oxfmt', ['--check']),
  imports: () => tool('dependency-cruiser', ['packages', 'adapters', 'reporters'], 'depcruise'),
  unused: () => tool('knip', []),
  package: checkPackage,
})
await setUp({ browser: false })
runParts(parts)
