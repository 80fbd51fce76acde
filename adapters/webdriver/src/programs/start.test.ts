import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { findProgram } from './start.ts'

test("a package's script of the same name is not taken for a driver program", () => {
  const root = mkdtempSync(path.join(os.tmpdir(), 'programs-'))
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(root, { recursive: true })
  })
  const folders = ['node_modules/.bin', 'bin'].map((name) => path.join(root, name))
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true })
    writeFileSync(path.join(folder, 'geckodriver'), '')
  }
  vi.stubEnv('PATH', folders.join(path.delimiter))
  expect(findProgram(['geckodriver'])).toBe(path.join(root, 'bin/geckodriver'))
})
