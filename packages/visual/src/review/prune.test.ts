import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PASSED, type RunPlan, SKIPPED } from '../../../results/src/testing/logs.ts'
import { baselineOf, Checkout, FILE } from '../testing/runs.ts'
import { baselinesIn } from './folders.ts'
import { pruneBaselines } from './prune.ts'

const PROFILES = ['default', 'uk', 'not-default']
const prune = ({ root, run }: Checkout, dryRun = false): ReturnType<typeof pruneBaselines> =>
  pruneBaselines({ root, profiles: PROFILES }, run.result, dryRun)
const movedTo = (file: string): string => baselineOf('gone').replace('a.e2e.ts', file)

test('removes only what this run shows to be unused', async () => {
  const checkout = new Checkout({
    passes: { outcome: PASSED },
    fails: {},
    skipped: { outcome: SKIPPED, shots: [] },
    'meant to fail': { outcome: { ...PASSED, expectedFailure: true } },
  })
  const unused = [
    baselineOf('passes', { name: 'old' }),
    baselineOf('renamed'),
    baselineOf('renamed', { platform: undefined }),
    movedTo('deleted.e2e.ts'),
  ].toSorted()
  const kept = [
    baselineOf('passes'),
    ...['fails', 'skipped', 'meant to fail'].map((title) => baselineOf(title, { name: 'later' })),
    baselineOf('renamed', { platform: 'darwin' }),
    baselineOf('renamed', { browserName: 'firefox' }),
    ...['uk', 'not-default', 'unknown'].map((profile) => baselineOf('renamed', {}, profile)),
    movedTo('other.e2e.ts'),
    'e2e/__baselines__/a.e2e.ts/sketch.png',
  ].toSorted()
  for (const file of [...unused, ...kept, 'e2e/other.e2e.ts']) checkout.write(file)

  const pruning = {
    removed: unused,
    untouched: [{ folder: 'e2e/__baselines__/other.e2e.ts', reason: 'e2e/other.e2e.ts was not in the run' }],
  }
  expect(await prune(checkout, true)).toEqual(pruning)
  expect(await baselinesIn(checkout.root)).toHaveLength(unused.length + kept.length)
  expect(await prune(checkout)).toEqual(pruning)
  expect(await baselinesIn(checkout.root)).toEqual(kept)
  expect(existsSync(checkout.path('e2e/__baselines__/deleted.e2e.ts'))).toBe(false)
})

test('leaves the baselines of a file that has changed since', async () => {
  const checkout = new Checkout({ passes: { outcome: PASSED } })
  checkout.write(baselineOf('added since'))
  checkout.write(FILE, '// edited')
  expect(await prune(checkout)).toMatchObject({
    removed: [],
    untouched: [{ reason: `${FILE} has changed since the run` }],
  })
})

test.for<[RunPlan, string]>([
  [{ killed: true }, 'did not complete'],
  [{ started: { selection: { profiles: ['default'], options: { grep: 'a' } } } }, 'was filtered by grep'],
  [
    { started: { selection: { profiles: ['default'], options: {}, shard: { index: 1, total: 2 } } } },
    'is one shard',
  ],
])('refuses the run %j', async ([plan, reason]) => {
  const checkout = new Checkout({ passes: { outcome: PASSED } }, plan)
  checkout.write(baselineOf('renamed'))
  await expect(prune(checkout)).rejects.toThrow(reason)
  expect(checkout.read(baselineOf('renamed'))).toBeDefined()
})
