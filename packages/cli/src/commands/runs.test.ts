import { renameSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { RunList } from '@proofrun/results'
import { expect, test } from 'vitest'
import { temporaryFolder, writeRun } from '../../../results/src/testing/folders.ts'
import { failing, oneFile, PASSED, testPlan } from '../../../results/src/testing/logs.ts'
import { cli } from '../testing/cli.ts'

/** Three runs, three, two and one day old, whose ids do not sort by age. */
function project(): string {
  const root = temporaryFolder()
  const runs = { old: [PASSED], bad: [failing('timeout')], new: [failing('timeout'), PASSED] }
  for (const [index, [runId, attempts]] of Object.entries(runs).entries()) {
    const started = { time: Date.now() - (3 - index) * 86_400_000 }
    writeRun({ ...oneFile(testPlan('pays', ...attempts)), started }, { root, runId })
  }
  return root
}

test.each([
  [[], ['new', 'bad', 'old']],
  [
    ['--status', 'passed'],
    ['new', 'old'],
  ],
  [['--status', 'failed', '--limit', '1'], ['bad']],
  [
    ['--since', '60h'],
    ['new', 'bad'],
  ],
  [['--since', '2999-01-01'], []],
  [['--test', 'refunds'], []],
])('runs %j lists %j', async (flags, ids) => {
  const list: RunList = JSON.parse((await cli(project(), ['runs', '--json', ...flags])).stdout)
  expect(list.runs.map(({ runId }) => runId)).toEqual(ids)
})

test("--test gives the test's history", async () => {
  const { stdout } = await cli(project(), ['runs', '--test', 'pays'])
  expect(stdout).toContain(
    'cart.e2e.ts > pays\n  passed 2 of 3 runs, 1 only on a retry; 2 changes of verdict',
  )
  expect(stdout).toMatch(/Next: npx proofrun inspect new$/)
})

test('a renamed run goes by the name that inspect takes', async () => {
  const root = project()
  renameSync(path.join(root, '.proofrun/runs/new'), path.join(root, '.proofrun/runs/kept'))
  expect((await cli(root, ['runs'])).stdout).toMatch(/^✓ kept .*inspect kept$/s)
})

test('a damaged run is reported, and the others are still listed', async () => {
  const root = project()
  writeFileSync(path.join(root, '.proofrun/runs/bad/result.json'), '')
  const { succeeded, stdout } = await cli(root, ['runs'])
  expect(succeeded).toBe(true)
  expect(stdout).toMatch(/^✓ new .*\n✓ old .*\n\n! .*result\.json could not be read/)
})

test('with no runs it says how to start one', async () => {
  expect((await cli(temporaryFolder(), ['runs'])).stdout).toBe(
    'There are no runs yet.\n\nNext: npx proofrun run',
  )
})
