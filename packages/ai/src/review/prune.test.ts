import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { Secrets } from '@proofrun/core'
import { expect, test } from 'vitest'
import { changePins } from '../pins/file.ts'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import { prunePins } from './prune.ts'

/** Whether the pin of a claim is removed after a run of the profile `uk` that did not use it. */
async function isRemoved({
  ended = {},
  entry = {},
  profiles = ['uk'],
  targets = [] as string[],
  selection = {},
  source = '',
  file = {},
}): Promise<boolean> {
  const root = temporaryFolder()
  writeFileSync(path.join(root, 'a.e2e.ts'), source)
  changePins(root, '__pins__/a.e2e.ts.json', () => [{ test: 't', claim: 'It adds', pin: [], ...entry }])
  const tests = [
    {
      testId: 'a.e2e.ts > t [uk]',
      file: 'a.e2e.ts',
      describePath: [],
      name: 't',
      profile: 'uk',
      status: 'passed',
      ...ended,
    },
  ]
  const result = {
    complete: true,
    selection: { options: {}, profiles: ['uk'], ...selection },
    files: [{ file: 'a.e2e.ts', tests, ...file }],
  }
  return (
    (await prunePins({ root, profiles, targets, secrets: new Secrets() }, result, true)).removed.length > 0
  )
}

const ON_DESK = { targets: ['desk', 'phone'], selection: { targets: ['desk'] }, source: 'It adds' }

test.for([
  [{}, true],
  [{ ended: { status: 'skipped' } }, false],
  [{ ended: { expectedFailure: true } }, false],
  [{ ended: { evaluations: [{ verdict: 'not_run', criteria: [] }] } }, false],
  [{ profiles: ['uk', 'live'], source: 'It adds' }, false],
  [{ profiles: ['uk', 'live'], source: 'It adds', entry: { variant: 'live' } }, false],
  [{ profiles: ['uk', 'live'], source: 'It adds', entry: { variant: 'gone' } }, true],
  [{ profiles: ['uk', 'live'], source: 'It was reworded' }, true],
  [ON_DESK, false],
  [{ ...ON_DESK, entry: { target: 'phone' } }, false],
  [{ ...ON_DESK, entry: { target: 'desk' } }, true],
  [{ ...ON_DESK, entry: { target: 'gone' } }, true],
  [{ ...ON_DESK, entry: { variant: 'gone', target: 'phone' } }, true],
  [{ ...ON_DESK, profiles: ['uk', 'live'], entry: { target: 'desk' } }, false],
  [{ file: { sha256: 'of an earlier version' } }, false],
] as const)('with %j, removed is %s', async ([given, removed]) => {
  expect(await isRemoved(given)).toBe(removed)
})

test("a run that the runner's own filter narrowed is refused", async () => {
  await expect(isRemoved({ file: { unselected: 1 } })).rejects.toThrow('left tests out')
})

test('a run that left a target out is refused', async () => {
  const selection = { targets: ['desk'], targetsLeftOut: ['phone'] }
  await expect(isRemoved({ ...ON_DESK, selection })).rejects.toThrow('left targets out')
})
