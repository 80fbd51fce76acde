import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { writeResult } from '@proofrun/results'
import sharp from 'sharp'
import { type AttemptPlan, PASSED, resultOf } from '../../../results/src/testing/logs.ts'
import { shopRun } from '../../../results/src/testing/shop-run.ts'

const FILES = 100
const PER_FILE = 50
/** Every tenth test fails, and has a screenshot of its own. */
const FAILING = 10

const { resolve } = createRequire(import.meta.url)
export const PLAYWRIGHT: string = resolve('@playwright/test/cli')

const range = (length: number): number[] => Array.from({ length }, (_, index) => index)

/** Bytes after a PNG's end make each file different, so that neither tool stores them once. */
const numbered = (png: Buffer, number: number): Buffer => Buffer.concat([png, Buffer.from(String(number))])

export function screenshot(): Promise<Buffer> {
  return sharp({ create: { width: 1280, height: 720, channels: 3, background: '#24503a' } })
    .png()
    .toBuffer()
}

/** Writes a run of 5,000 tests of five steps each. */
export function proofrunRun(dir: string, png: Buffer): void {
  const failed = (number: number): AttemptPlan =>
    shopRun(dir, (name) => (name === 'page' ? numbered(png, number) : png)).files![0]!.tests![0]!.attempts[0]!
  const steps = failed(0).events!.filter(({ type }) => type !== 'attempt.recorded')
  const passed = {
    outcome: PASSED,
    events: steps.map((event) =>
      event.type === 'step.ended' ? { ...event, status: 'passed' as const } : event,
    ),
  }
  const files = range(FILES).map((file) => ({
    file: `tests/part-${file}.e2e.ts`,
    tests: range(PER_FILE).map((test) => {
      const number = file * PER_FILE + test
      return { name: `test ${number}`, attempts: [number % FAILING === 0 ? failed(number) : passed] }
    }),
  }))
  writeResult(dir, resultOf({ files }))
}

/** Runs as many tests in Playwright Test, with no browser, and gives the folder of its blob report. */
export function playwrightRun(dir: string, png: Buffer): string {
  mkdirSync(dir, { recursive: true })
  const write = (name: string, content: string | Buffer): void => writeFileSync(path.join(dir, name), content)
  write('page.png', png)
  // An unexpected failure restarts the worker. So the tests expect theirs, and a reporter takes that back.
  write('unexpect.js', `module.exports = class { onTestEnd(test) { test.expectedStatus = 'passed' } }`)
  write('playwright.config.js', `module.exports = { workers: 1, reporter: [['./unexpect.js'], ['blob']] }`)
  for (const file of range(FILES)) {
    write(
      `part-${file}.spec.js`,
      `const { test, expect } = require(${JSON.stringify(resolve('@playwright/test'))})
const png = require('node:fs').readFileSync(__dirname + '/page.png')
for (let number = ${file * PER_FILE}; number < ${(file + 1) * PER_FILE}; number++) test('test ' + number, async () => {
  for (const title of ['Open', 'Fill', 'Check out', 'Pay']) await test.step(title, () => {})
  const fails = number % ${FAILING} === 0
  test.fail(fails)
  if (fails) await test.info().attach('screenshot', { body: Buffer.concat([png, Buffer.from(String(number))]), contentType: 'image/png' })
  expect(fails ? '$24.00' : '$42.00').toBe('$42.00')
})`,
    )
  }
  spawnSync(process.execPath, [PLAYWRIGHT, 'test'], { cwd: dir, stdio: ['ignore', 'ignore', 'inherit'] })
  return path.join(dir, 'blob-report')
}
