import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { type ScreenshotResult, sha256 } from '@proofrun/results'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import { PASSED } from '../../../results/src/testing/logs.ts'
import { baselineOf, Checkout, FILE, png } from '../testing/runs.ts'
import { acceptBaselines } from './accept.ts'

const accept = ({ root, run }: Checkout, tests?: string[]): string[] =>
  acceptBaselines(root, run, tests).map(({ baseline }) => baseline)

test('takes what was missing or different, under the platform of the run, and nothing else', () => {
  const windows = baselineOf('new', { platform: 'win32' })
  const checkout = new Checkout({
    new: { shots: [{ baseline: windows }] },
    changed: { shots: [{ status: 'different' }] },
    negated: { shots: [{ status: 'different', negated: true }] },
    'matched at last': { shots: [{ status: 'different', stable: false }, { status: 'matched' }] },
    'meant to fail': { outcome: { ...PASSED, expectedFailure: true } },
  })
  checkout.write(baselineOf('changed'))
  expect(accept(checkout)).toEqual([windows, baselineOf('changed')])
  expect([windows, baselineOf('changed')].map((each) => checkout.read(each))).toEqual([
    png('new'),
    png('changed'),
  ])
})

test('takes only the tests that are named, and refuses one with nothing to take', () => {
  const checkout = new Checkout({ a: {}, b: {}, c: {}, d: { shots: [] } })
  expect(() => accept(checkout, ['1', '3'])).toThrow('test 3 did not fail on a missing or different baseline')
  expect(accept(checkout, ['0', `${FILE} > c`])).toEqual([baselineOf('a'), baselineOf('c')])
  expect(checkout.read(baselineOf('b'))).toBeUndefined()
})

const FOLDER = 'e2e/__baselines__/a.e2e.ts'
const OUTSIDE = "not an image in its test's __baselines__ folder"

test.for<[Partial<ScreenshotResult>[], string]>([
  [
    [{ stable: false }],
    'kept changing. Accept the other tests with: npx proofrun baselines accept run-1 --test 0',
  ],
  [[{ stable: undefined }], 'did not record whether it was stable'],
  [[{ status: 'matched' }, { status: 'different' }], 'differs from an earlier one of that name'],
  [[{ actual: `artifacts/${'0'.repeat(64)}.png` }], 'is missing'],
  [[{ actual: '../result.json' }], 'outside its folder'],
  [[{ baseline: 'public/logo.png' }], OUTSIDE],
  [[{ baseline: `${FOLDER}/../../logo.png` }], OUTSIDE],
  [[{ baseline: `${FOLDER}/..\\..\\logo.png` }], OUTSIDE],
  [[{ baseline: `/${FOLDER}/logo.png` }], OUTSIDE],
  [[{ baseline: `${FOLDER}/index.js` }], OUTSIDE],
  [[{ baseline: 'e2e/__baselines__/b.e2e.ts/logo.png' }], OUTSIDE],
])('writes nothing beside %j', ([shots, message]) => {
  const checkout = new Checkout({ good: {}, bad: { shots } })
  expect(() => accept(checkout)).toThrow(message)
  expect(readdirSync(checkout.root, { recursive: true })).toHaveLength(2)
})

test('refuses a damaged picture', () => {
  const checkout = new Checkout({ a: {} })
  writeFileSync(path.join(checkout.run.dir, `artifacts/${sha256(png('a'))}.png`), png(''))
  expect(() => accept(checkout)).toThrow('is damaged')
})

test("refuses another project's run, and a test file above the project", () => {
  const checkout = new Checkout({ a: {} })
  rmSync(checkout.path(FILE))
  expect(() => accept(checkout)).toThrow(`this project has no ${FILE}`)

  const above = new Checkout({ a: { shots: [{ baseline: '../__baselines__/a.e2e.ts/logo.png' }] } })
  above.run.result.files[0]!.tests[0]!.file = '../a.e2e.ts'
  expect(() => acceptBaselines(above.path('e2e'), above.run)).toThrow(OUTSIDE)
})

test.for(['e2e', 'e2e/__baselines__', FOLDER])('does not write through a link at %s', (link) => {
  const checkout = new Checkout({ a: {} })
  const elsewhere = temporaryFolder()
  writeFileSync(path.join(elsewhere, 'a.e2e.ts'), '')
  mkdirSync(checkout.path(FOLDER), { recursive: true })
  rmSync(checkout.path(link), { recursive: true })
  symlinkSync(elsewhere, checkout.path(link))
  expect(() => accept(checkout)).toThrow('behind a symbolic link')
  expect(readdirSync(elsewhere)).toEqual(['a.e2e.ts'])
})

test('a write that fails undoes those before it', () => {
  const checkout = new Checkout({ added: {}, replaced: {}, blocked: {} })
  checkout.write(baselineOf('replaced'), png('old'))
  mkdirSync(checkout.path(baselineOf('blocked')))
  expect(() => accept(checkout)).toThrow(`${baselineOf('blocked')} could not be written`)
  expect(checkout.read(baselineOf('added'))).toBeUndefined()
  expect(checkout.read(baselineOf('replaced'))).toEqual(png('old'))
})
