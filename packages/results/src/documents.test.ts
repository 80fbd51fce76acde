import { rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { type Capture, findTest, readDocument } from './index.ts'
import { writeRun } from './testing/folders.ts'
import { ARIA, shopRun } from './testing/shop-run.ts'

function failedTest() {
  const run = writeRun(shopRun)
  return { run, attempt: findTest(run.result, '0').test }
}

test("a step's evidence includes that of the steps inside it", () => {
  const { run, attempt } = failedTest()
  expect(readDocument(run, attempt, 'console', 1)).toMatchObject({ content: [{ level: 'pageerror' }] })
  expect(readDocument(run, attempt, 'variables', 1)).toMatchObject({
    content: [{ variables: { value: 'TEA10' } }],
  })
  expect(readDocument(run, attempt, 'network', 4)).toEqual({ kind: 'network', absent: 'empty' })
  expect(readDocument(run, attempt, 'aria')).toEqual({ kind: 'aria', content: ARIA })
})

test.each<[Capture['state'], object]>([
  ['complete', { absent: 'empty' }],
  ['partial', { content: [], partial: true }],
  ['unavailable', { absent: 'unavailable' }],
  ['disabled', { absent: 'not-captured' }],
])('a %s capture with no records reads as %j', (state, found) => {
  const { run, attempt } = failedTest()
  const diagnostics = { console: { state, count: 0 }, network: { state, count: 0 } }
  expect(readDocument(run, { ...attempt, diagnostics }, 'console')).toEqual({ kind: 'console', ...found })
})

test('a damaged file is a usage error, and a missing one is unavailable', () => {
  const { run, attempt } = failedTest()
  const file = path.join(run.dir, attempt.diagnostics!.console.path!)
  writeFileSync(file, '[{')
  expect(() => readDocument(run, attempt, 'console')).toThrow(
    expect.objectContaining({ failureClass: 'usage' }),
  )
  rmSync(file)
  expect(readDocument(run, attempt, 'console')).toEqual({ kind: 'console', absent: 'unavailable' })
})
