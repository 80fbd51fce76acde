import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import os from 'node:os'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { onTestFinished } from 'vitest'

type Files = Record<string, string | Buffer>

export const installed = (name: string, version: string): Files => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version, main: 'index.js' }),
})
export const VITEST = installed('vitest', '4.1.0')
export const JEST = installed('jest', '30.0.0')
export const SKILL = 'node_modules/proofrun/skills/proofrun-debug/SKILL.md'

export function write(root: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
    writeFileSync(path.join(root, file), content)
  }
}

/** A project whose packages are only names and versions, but for TypeScript. */
export function projectOf(files: Files): string {
  const root = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'proofrun-setup-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  write(root, {
    'package.json': '{}',
    ...installed('proofrun', '0.1.0'),
    'node_modules/proofrun/index.js': 'exports.defineConfig = (config) => config',
    [SKILL]: '---\nname: proofrun-debug\n---\nRead the overview.\n',
    ...files,
  })
  const typescript = path.dirname(createRequire(import.meta.url).resolve('typescript/package.json'))
  symlinkSync(typescript, path.join(root, 'node_modules/typescript'))
  return root
}

export function filesOf(root: string): Record<string, string> {
  const files = globSync('**', { cwd: root, dot: true, ignore: ['**/node_modules', '.git'] })
  return Object.fromEntries(files.map((file) => [file, readFileSync(path.join(root, file), 'utf8')]))
}
