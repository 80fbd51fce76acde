import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { TestProject } from 'vitest/node'

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder that projects are made in. Proofrun and both runners resolve from it. */
    projects: string
  }
}

export const CHECKOUT = path.resolve(import.meta.dirname, '../../../..')

/** Lays the built package out as npm would, with no network. */
function installBuild(folder: string): void {
  const modules = path.join(folder, 'node_modules')
  mkdirSync(path.join(modules, 'proofrun'), { recursive: true })
  for (const name of ['dist', 'package.json']) {
    cpSync(path.join(CHECKOUT, name), path.join(modules, 'proofrun', name), { recursive: true })
  }
  const links = {
    'proofrun/node_modules': 'node_modules',
    vitest: 'node_modules/vitest',
    ai: 'node_modules/ai',
    zod: 'node_modules/zod',
    jest: 'packages/conformance/node_modules/jest',
    webdriverio: 'adapters/webdriver/node_modules/webdriverio',
    '@ai-sdk': 'packages/conformance/node_modules/@ai-sdk',
  }
  for (const [name, target] of Object.entries(links)) {
    symlinkSync(realpathSync(path.join(CHECKOUT, target)), path.join(modules, name), 'junction')
  }
}

/** Vitest's global set-up. `CONFORMANCE_INSTALLATION` names a folder where npm installed the tarball and the runners. */
export function setup(project: TestProject): () => void {
  const given = process.env.CONFORMANCE_INSTALLATION
  const folder = realpathSync(mkdtempSync(path.join(given ?? os.tmpdir(), 'conformance-')))
  if (!given) installBuild(folder)
  project.provide('projects', folder)
  return () => {
    if (!process.env.CONFORMANCE_KEEP) rmSync(folder, { recursive: true, force: true })
  }
}
