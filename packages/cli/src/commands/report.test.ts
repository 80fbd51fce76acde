import { readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { findTest } from '@proofrun/results'
import { expect, test } from 'vitest'
import { writeRun } from '../../../results/src/testing/folders.ts'
import { shopRun } from '../../../results/src/testing/shop-run.ts'
import { cli } from '../testing/cli.ts'

test('a killed run gets a report, whose commands do not name a link that will move', async () => {
  const { root, dir } = writeRun((folder) => ({ ...shopRun(folder), killed: true }))
  const { stdout } = await cli(root, ['report', '.proofrun/latest', '--json'])
  expect(JSON.parse(stdout)).toEqual({ file: path.join(dir, 'report.html'), imagesLeftOut: 0 })
  const page = readFileSync(path.join(dir, 'report.html'), 'utf8')
  expect(page).toContain('Run gave no reliable result')
  expect(page).toContain('baselines accept .proofrun/runs/run-1 --test 1')
})

test('a single file takes images, failures first, until its room is spent', async () => {
  const { root, dir, result } = writeRun((folder) => shopRun(folder, (name) => name.padEnd(300_000)))
  rmSync(path.join(dir, findTest(result, '1').test.screenshots![0]!.expected!))
  const { stdout } = await cli(root, ['report', '--single-file', '--max-images', '1', '--no-open'])
  expect(stdout).toContain('2 images did not fit in 1 MB')
  const page = readFileSync(path.join(dir, 'report.single.html'), 'utf8')
  const embedded = Array.from(page.matchAll(/base64,([^"]+)/g), ([, data]) => atob(data!).trim())
  expect(embedded).toEqual(['page', 'actual'])
  expect(page).toContain('This image is not in the run folder.')
  expect(page).not.toMatch(/(?:src|href)="(?!data:|#)/)
})

test.for([
  [['--out', 'a.html'], 'add --single-file'],
  [['--single-file', '--out', 'package.json'], 'ends in .html'],
  [['--single-file', '--max-images', '201'], 'at most 200'],
  [['no-such-run'], 'no run or folder named'],
] as const)('report %j is refused', async ([args, reason]) => {
  const outcome = await cli(writeRun(shopRun).root, ['report', '--no-open', ...args])
  expect(outcome).toMatchObject({ succeeded: false, stderr: expect.stringContaining(reason) })
})
