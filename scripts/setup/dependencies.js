import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { NPM_INSTALL, programOf, readJson, ROOT, step, TOOLS } from '../process.js'

function fetchPnpm() {
  const { packageManager } = readJson('package.json')
  const from = path.join(TOOLS, packageManager)
  // npm writes the lockfile last, so a fetch that was interrupted is done again.
  if (!existsSync(path.join(from, 'package-lock.json'))) {
    mkdirSync(from, { recursive: true })
    step(`Fetching ${packageManager}`, [...NPM_INSTALL, '--package-lock', '--prefix', from, packageManager])
  }
  return programOf('pnpm', { from })
}

/** pnpm links a program only if its file is there, and the examples link ours before the first build. */
function reserveProgram() {
  const file = path.join(ROOT, readJson('package.json').bin.proofrun)
  if (existsSync(file)) return
  mkdirSync(path.dirname(file), { recursive: true })
  writeFileSync(file, "#!/usr/bin/env node\nthrow new Error('Proofrun is not built. Run: npm run setup')\n")
}

/** Always asks pnpm, which needs no network when nothing has changed. */
export function installDependencies() {
  const pnpm = fetchPnpm()
  reserveProgram()
  step('Installing dependencies', [
    ...pnpm,
    'install',
    '--frozen-lockfile',
    '--ignore-scripts',
    '--loglevel=error',
    '--config.production=false',
    '--config.confirm-modules-purge=false',
    '--config.update-notifier=false',
  ])
}
