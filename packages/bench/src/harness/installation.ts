import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'

export const CHECKOUT = path.resolve(import.meta.dirname, '../../../..')

const LINKS = {
  'proofrun/node_modules': 'node_modules',
  vitest: 'node_modules/vitest',
  jest: 'examples/shop/node_modules/jest',
  '@playwright': 'packages/bench/node_modules/@playwright',
}

/** Gives a throwaway folder from which the built package, both runners and Playwright Test resolve. */
export async function withInstallation(use: (folder: string) => Promise<void>): Promise<void> {
  const folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'proofrun-bench-')))
  const modules = path.join(folder, 'node_modules')
  try {
    mkdirSync(path.join(folder, 'tmp'))
    // A copy, since the runners would transform a linked package as if it were the user's source.
    for (const name of ['dist', 'package.json']) {
      cpSync(path.join(CHECKOUT, name), path.join(modules, 'proofrun', name), { recursive: true })
    }
    for (const [name, target] of Object.entries(LINKS)) {
      symlinkSync(realpathSync(path.join(CHECKOUT, target)), path.join(modules, name))
    }
    await use(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
