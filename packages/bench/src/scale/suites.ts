import { range } from '../harness/figures.ts'
import type { Suite } from '../harness/project.ts'

const PER_FILE = 100

/** Where the worker leaves a `Reading` after each file, one to a line. */
export const READINGS = 'memory.jsonl'

export interface Reading {
  pid: number
  tests: number
  heapUsed: number
  rss: number
}

function suiteOf(tests: number, perFile: number, sourceOf: (tests: number) => string): Suite {
  const files = range(Math.ceil(tests / perFile)).map(
    (file) => [`part-${file}.e2e.ts`, sourceOf(Math.min(perFile, tests - file * perFile))] as const,
  )
  return { files: Object.fromEntries(files), tests }
}

/** No browser is opened, so what is measured is the runner, the event log, the fold and the reporters. */
export function plainSuite(tests: number): Suite {
  return suiteOf(
    tests,
    PER_FILE,
    (count) => `import { expect, test } from 'proofrun'

for (let number = 0; number < ${count}; number++) test('order ' + number, async () => {
  for (const title of ['Open', 'Fill', 'Pay']) await test.step(title, () => {})
  expect(number).toBeLessThan(${count})
})`,
  )
}

/** Ten files of tests that each open a page in a context of their own. */
export function browserSuite(tests: number): Suite {
  return suiteOf(
    tests,
    Math.ceil(tests / 10),
    (count) => `import { appendFileSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'proofrun'

for (let number = 0; number < ${count}; number++) test('order ' + number, async ({ page }) => {
  await page.setContent('<h1>Order ' + number + '</h1>')
  await expect(page.getByRole('heading')).toHaveText('Order ' + number)
})

test.afterAll(() => {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  appendFileSync('${READINGS}', JSON.stringify({ pid: process.pid, tests: ${count}, ...process.memoryUsage() }) + '\\n')
})`,
  )
}
