import { readFileSync } from 'node:fs'
import path from 'node:path'
import { diffRuns } from '@proofrun/results'
import { beforeEach, expect, test, vi } from 'vitest'
import { writeRun } from '../../../packages/results/src/testing/folders.ts'
import { failing, oneFile, PASSED, resultOf, testPlan } from '../../../packages/results/src/testing/logs.ts'
import { diff, diffMarkdown, diffText } from './index.ts'

beforeEach(() => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  return () => write.mockRestore()
})

const broken = oneFile(testPlan('pays <b> @team', failing('check_failed', 'Wrong `total`\u0007\nand more')))
const written = (run) => JSON.parse(readFileSync(path.join(run.dir, 'diff.json'), 'utf8'))

test("users' text stays text, in both forms", () => {
  const changes = diffRuns(resultOf(oneFile(testPlan('pays <b> @team', PASSED))), resultOf(broken))
  expect(diffText(changes)).toContain(
    'New failures (1)\n  cart.e2e.ts > pays <b> @team (passed → failed): Wrong `total`\\u0007',
  )
  expect(diffMarkdown(changes)).toContain(
    '- `cart.e2e.ts > pays <b> @team` (passed → failed): `` Wrong `total`\\u0007 ``',
  )
})

test.for(['latest', 'first', '.proofrun/runs/first', '.proofrun/latest'])(
  '%s names the earlier run',
  async (against) => {
    const { root } = writeRun(oneFile(testPlan('pays <b> @team', PASSED)), { runId: 'first' })
    writeRun(
      { ...broken, started: { selection: { env: 'other', profiles: [], options: {} } } },
      { root, runId: 'elsewhere' },
    )
    const run = writeRun(broken, { root, runId: 'second' })
    await diff({ against }).onEnd(run)
    expect(written(run)).toMatchObject({ before: { runId: 'first' }, newFailures: [{ before: 'passed' }] })
  },
)

test('a missing run is an error, unless it may be missing', async () => {
  const run = writeRun(broken)
  expect(() => diff({ against: 'main' }).onEnd(run)).toThrow('no run folder or run id "main"')
  for (const options of [{ against: 'main', optional: true }, { against: 'latest' }]) {
    await diff(options).onEnd(run)
    expect(written(run)).toBeNull()
  }
  expect(() => diff()).toThrow('needs a run')
})
