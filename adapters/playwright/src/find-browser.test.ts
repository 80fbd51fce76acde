import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { findBrowser } from './find-browser.ts'

test('with both installed, only a window gets the full browser', () => {
  const bin = mkdtempSync(path.join(os.tmpdir(), 'browsers-'))
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(bin, { recursive: true })
  })
  const [full, shell, download] = ['chromium', 'chromium-headless-shell', 'absent'].map((name) =>
    path.join(bin, name),
  )
  for (const file of [full, shell]) writeFileSync(file, '')
  vi.stubEnv('PATH', bin)
  expect(findBrowser({ headed: false, download })).toBe(shell)
  expect(findBrowser({ headed: true, download })).toBe(full)
})
