import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { findTest, sha256 } from '@proofrun/results'
import type { Overview } from '@proofrun/sdk/runs'
import { expect, test } from 'vitest'
import { temporaryFolder, writeRun } from '../../../results/src/testing/folders.ts'
import { oneFile, PASSED, testPlan } from '../../../results/src/testing/logs.ts'
import { shopRun } from '../../../results/src/testing/shop-run.ts'
import { cli } from '../testing/cli.ts'

async function inspect(root: string, ...args: string[]): Promise<string> {
  const { succeeded, stdout, stderr } = await cli(root, ['inspect', ...args])
  expect({ succeeded, stderr }).toEqual({ succeeded: true, stderr: '' })
  return stdout
}

test('--json prints the result of a run named by latest, its id or its folder', async () => {
  const { root, dir, result } = writeRun(shopRun)
  for (const name of [[], ['latest'], ['run-1'], [dir], ['.proofrun/latest']]) {
    expect(JSON.parse(await inspect(root, ...name, '--json'))).toEqual(result)
  }
})

test('the overview has every test and step, and ends with the next command', async () => {
  const text = await inspect(writeRun(shopRun).root)
  expect(text.match(/^. \[\d]/gm)).toEqual(['✗ [0]', '✗ [1]', '✓ [2]', '✗ [3]', '✓ [4]', '✓ [5]', '- [6]'])
  expect(text).toContain("\n      ✓ 2. getByLabel('Coupon').fill() (37 ms) [--step 2 --kind variables]\n")
  expect(text).toContain('Evidence: --test 0 --kind console|network|aria|output, --artifact ')
  expect(text).toMatch(/Next: npx proofrun inspect run-1 --test 0$/)
})

test.each([
  [
    '--test 0',
    /Received: "\$24\.00".*> 13 \|.*no-error-page: not run.*--kind a11y +not-captured.*--kind aria$/s,
  ],
  ['--test 1', /banner: different in 1204 pixels/],
  ['--test 2', /replayed from a pin/],
  ['--test 3', /judged by judge-1.*> Total: \$24\.00/s],
  ['--test 4', /--attempt 0 failed.*Next: npx proofrun inspect run-1 --test 4 --attempt 0$/s],
  ['--test 4 --attempt 0 --kind aria', /^- banner:/],
  [
    '--test 0 --kind console --step 3',
    /^ 290 ms {2}step 3 +pageerror: TypeError: price is undefined\n\nNext/,
  ],
  ['--test 0 --kind network', /POST http:\/\/shop\.test\/prices → 500/],
  ['--test 0 --kind variables', /^2\. getByLabel.*\n {2}value: TEA10/],
  ['--test 5 --kind console', /^No console evidence \(not-captured\)/],
])('%s', async (flags, expected) => {
  expect(await inspect(writeRun(shopRun).root, ...flags.split(' '))).toMatch(expected)
})

test('a test is named by its id too, and it and its documents have a JSON form', async () => {
  const { root, result } = writeRun(shopRun)
  const { test: flaky } = findTest(result, '4')
  expect(JSON.parse(await inspect(root, '--json', '--test', flaky.testId))).toEqual(flaky)
  const document = await inspect(root, '--json', '--test', '0', '--kind', 'a11y')
  expect(JSON.parse(document)).toEqual({ kind: 'a11y', absent: 'not-captured' })
})

test('a test shows its annotations', async () => {
  const annotations = [{ type: 'issue', description: 'SHOP-12' }, { type: 'smoke' }]
  const events = [{ type: 'attempt.recorded', records: { annotations } }]
  const { root } = writeRun(oneFile({ name: 't', attempts: [{ outcome: PASSED, events }] }))
  expect(await inspect(root, '--test', '0')).toContain('Annotations\n  issue: SHOP-12\n  smoke\n')
})

test("an app's control characters do not reach the terminal", async () => {
  const { root, dir, result } = writeRun(shopRun)
  const records = [{ atMs: 0, level: 'log', text: 'a\x1b[2Jb\rc\x07' }]
  writeFileSync(
    path.join(dir, findTest(result, '0').test.diagnostics!.console.path!),
    JSON.stringify(records),
  )
  expect(await inspect(root, '--test', '0', '--kind', 'console')).toContain(String.raw`log: ab\u000dc\u0007`)
})

test('an artifact is copied by the address that was printed, and never over a file', async () => {
  const { root } = writeRun(shopRun)
  const [, sha] = /--artifact (\w+) diff of banner/.exec(await inspect(root, '--test', '1'))!
  await inspect(root, '--artifact', sha!, '--out', 'out/diff.png')
  const again = await cli(root, ['inspect', '--artifact', sha256('page'), '--out', 'out/diff.png'])
  expect(again).toMatchObject({ succeeded: false, stderr: expect.stringContaining('already exists') })
  expect(readFileSync(path.join(root, 'out/diff.png'), 'utf8')).toBe('diff')
})

test('it says when the test file has changed since the run', async () => {
  const { root, dir } = writeRun({
    files: [{ file: 'a.ts', sha256: sha256('old'), tests: [testPlan('t', PASSED)] }],
  })
  writeFileSync(path.join(root, 'a.ts'), 'old')
  expect(await inspect(root)).not.toContain('has changed')
  writeFileSync(path.join(root, 'a.ts'), 'new')
  for (const args of [[], [dir], ['--test', '0']])
    expect(await inspect(root, ...args)).toContain('a.ts has changed')
  const { stdout, stderr } = await cli(root, ['inspect', '--json'])
  expect([JSON.parse(stdout).status, stderr]).toEqual(['passed', 'a.ts has changed since this run.'])
})

test('a downloaded folder is read although the config is broken, and named in the next command', async () => {
  const root = temporaryFolder()
  cpSync(writeRun(shopRun).dir, path.join(root, 'download'), { recursive: true })
  writeFileSync(path.join(root, 'proofrun.config.js'), "throw new Error('Broken.')")
  expect((await cli(root, ['inspect', 'download'])).stdout).toMatch(/inspect download --test 0$/)
  expect(await cli(root, ['inspect'])).toMatchObject({
    succeeded: false,
    stderr: 'proofrun.config.js could not be loaded: Broken.',
  })
})

test('a killed run opens as an error', async () => {
  const { root } = writeRun({ ...oneFile(testPlan('t', PASSED)), killed: true })
  expect(await inspect(root)).toMatch(/Run run-1 error: 1 passed.*exit code 2, incomplete.*was killed/s)
})

test('--overview gives addresses that inspect itself takes', async () => {
  const { root } = writeRun(shopRun)
  const { tests } = JSON.parse(await inspect(root, '--overview', '--json')) as Overview
  expect(tests.map(({ index }) => index)).toEqual([0, 1, 3])
  const { kinds, artifacts } = tests[0]!.evidence
  expect(kinds).toEqual(['console', 'network', 'aria', 'variables', 'output'])
  for (const kind of kinds)
    expect(JSON.parse(await inspect(root, '--test', '0', '--kind', kind, '--json'))).toHaveProperty('content')
  expect(await inspect(root, '--artifact', artifacts[0]!.artifact, '--out', 'a.png')).toMatch(
    /^Copied .*\.png to/,
  )
})
