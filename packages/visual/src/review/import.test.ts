import { expect, test } from 'vitest'
import { baselineOf, Checkout, FILE, png } from '../testing/runs.ts'
import { importBaselines } from './import.ts'

const FOLDER = 'e2e/a.spec.ts-snapshots'
const adopt = ({ root, run }: Checkout, project?: string): ReturnType<typeof importBaselines> =>
  importBaselines(root, run.result, project)

test('copies the images of every platform, overwrites none, and lists what is left', async () => {
  const checkout = new Checkout({ a: {}, b: { shots: [{ name: 'cart' }] } })
  const [linux, darwin, win32, longer] = [
    'logo-chromium-linux',
    'logo-chromium-darwin',
    'logo-chromium-win32',
    'cart-empty-linux',
  ].map((name) => `${FOLDER}/${name}.png`) as [string, string, string, string]
  for (const file of [linux, darwin, win32, longer]) checkout.write(file)
  checkout.write(baselineOf('a', { platform: 'win32' }), png('ours'))

  expect(await adopt(checkout)).toMatchObject({
    imported: [{ from: linux }, { from: darwin }],
    kept: [{ from: win32 }],
    unmatched: [{ testId: `${FILE} > b`, reason: `there is no ${FOLDER}/cart-chromium-linux.png` }],
    unclaimed: [longer],
  })
  const read = (platform: string): unknown => checkout.read(baselineOf('a', { platform }))
  expect(['linux', 'darwin', 'win32'].map(read)).toEqual([png(linux), png(darwin), png('ours')])
})

test('finds a folder that lies elsewhere, and does not choose between two', async () => {
  const checkout = new Checkout({ a: {} })
  checkout.write('tests/a.spec.ts-snapshots/logo-Mobile-Chrome-linux.png')
  checkout.write('old/a.test.js-snapshots/logo-Mobile-Chrome-linux.png')
  expect((await adopt(checkout, 'Mobile Chrome')).unmatched[0]!.reason).toMatch(/^both old.* and tests/)

  const single = new Checkout({ a: {} })
  single.write('tests/a.spec.ts-snapshots/logo-Mobile-Chrome-linux.png')
  expect((await adopt(single)).imported).toEqual([])
  expect((await adopt(single, 'Mobile Chrome')).imported).toMatchObject([{ baseline: baselineOf('a') }])
})

test('writes nothing when an image is a Git LFS pointer, or the run names a path outside', async () => {
  const checkout = new Checkout({ a: {}, b: { shots: [{ name: 'cart' }] } })
  checkout.write(`${FOLDER}/logo-linux.png`)
  checkout.write(`${FOLDER}/cart-linux.png`, 'version https://git-lfs.github.com/spec/v1')
  await expect(adopt(checkout)).rejects.toThrow('cart-linux.png is a Git LFS pointer')
  expect(checkout.read(baselineOf('a'))).toBeUndefined()

  const foreign = new Checkout({ a: { shots: [{ baseline: 'public/logo-linux.png' }] } })
  foreign.write(`${FOLDER}/logo-linux.png`)
  await expect(adopt(foreign)).rejects.toThrow('Nothing was written')
})
