import { rmSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { writeRun } from '../../../results/src/testing/folders.ts'
import { failing, oneFile, PASSED, resultOf, testPlan } from '../../../results/src/testing/logs.ts'
import { openProjectRun, overviewOf } from './index.ts'

const plan = oneFile(testPlan('adds', PASSED))

test('a server opens runs of its own project, and no other folder', async () => {
  const { root, dir } = writeRun(plan)
  const other = writeRun(plan)
  expect(await openProjectRun(root)).toMatchObject({ dir, name: 'run-1' })
  expect(await openProjectRun(root, 'run-1')).toMatchObject({ dir })

  symlinkSync(other.dir, path.join(root, '.proofrun/runs/linked'))
  rmSync(path.join(root, '.proofrun/latest'))
  symlinkSync(other.dir, path.join(root, '.proofrun/latest'))
  for (const name of [other.dir, '../runs/run-1', '..', '', 'a\\b', 'a\0', 'linked', 'latest'])
    await expect(openProjectRun(root, name)).rejects.toThrow('is not a run of this project')
  await expect(openProjectRun(root, 'run-2')).rejects.toThrow('There is no run')
})

test('the overview of 10,000 failures is small, and can be read on', () => {
  const outcome = failing('check_failed', 'x'.repeat(2000))
  const tests = Array.from({ length: 10_000 }, (_, index) => testPlan(`test ${index}`, outcome))
  const run = {
    dir: '',
    name: 'big',
    changed: [],
    result: resultOf(oneFile(testPlan('ok', PASSED), ...tests)),
  }
  const overview = overviewOf(run)
  expect(overview).toMatchObject({ status: 'failed', counts: { failed: 10_000 }, more: { tests: 9980 } })
  expect(overview.tests[0]).toMatchObject({ index: 1, failure: { class: 'check_failed' } })
  expect(JSON.stringify(overview).length).toBeLessThan(20_000)
  const last = overviewOf(run, { offset: 9999 })
  expect([last.tests.map(({ index }) => index), last.more]).toEqual([[10_000], undefined])
})
