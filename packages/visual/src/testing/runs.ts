import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import {
  type Outcome,
  type Run,
  saveArtifact,
  type ScreenshotResult,
  sha256,
  writeAtomically,
} from '@proofrun/results'
import { temporaryFolder, writeRun } from '../../../results/src/testing/folders.ts'
import { failing, type RunPlan } from '../../../results/src/testing/logs.ts'
import { type BaselineKey, baselinePath } from '../baseline-path.ts'
import { testNamed } from './tests.ts'

export const FILE = 'e2e/a.e2e.ts'
const BROWSER = { name: 'chromium', version: '1', driver: 'playwright' }

/** Passes for a PNG where nothing decodes it. */
export const png = (label: string): Buffer => Buffer.from(`\x89PNG\r\n\x1a\n${label}`, 'latin1')

export function baselineOf(title: string, key: Partial<BaselineKey> = {}, profile = 'default'): string {
  const test = { ...testNamed(title), profile }
  return baselinePath({ test, name: 'logo', browserName: 'chromium', platform: 'linux', ...key })
}

/** A test, failed by default, whose screenshots are by default a stable "logo" with no baseline. */
export interface Shots {
  shots?: Partial<ScreenshotResult>[]
  outcome?: Outcome
}

/** A project with one test file, and a run of it that lies elsewhere. Each picture holds its test's title. */
export class Checkout {
  readonly root = temporaryFolder()
  readonly run: Run & { name: string }

  constructor(tests: Record<string, Shots>, plan: RunPlan = {}) {
    this.write(FILE, '')
    const run = writeRun((dir) => {
      const planned = Object.entries(tests).map(
        ([name, { shots = [{}], outcome = failing('check_failed') }]) => {
          const screenshots = shots.map((shot) => ({
            name: 'logo',
            status: 'missing' as const,
            stable: true,
            baseline: baselineOf(name, { name: shot.name ?? 'logo' }),
            actual: saveArtifact(dir, png(name), 'png'),
            ...shot,
          }))
          const events = [
            { type: 'attempt.browser' as const, browser: BROWSER },
            { type: 'attempt.recorded' as const, records: { screenshots } },
          ]
          return { name, profile: 'default', attempts: [{ outcome, events }] }
        },
      )
      return { files: [{ file: FILE, sha256: sha256(''), tests: planned }], ...plan }
    })
    this.run = { ...run, name: 'run-1' }
  }

  path(file: string): string {
    return path.join(this.root, file)
  }

  write(file: string, content: string | Buffer = png(file)): void {
    writeAtomically(this.path(file), content)
  }

  read(file: string): Buffer | undefined {
    return existsSync(this.path(file)) ? readFileSync(this.path(file)) : undefined
  }
}
