import { writeFileSync } from 'node:fs'
import path from 'node:path'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../results/src/testing/folders.ts'
import { readBaseline, writeBaseline } from './baseline-file.ts'
import { compare } from './compare.ts'
import { DEFAULTS } from './config.ts'

test.for([
  ['', 'is an empty file'],
  ['version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n', 'is a Git LFS pointer'],
  ['GIF89a', 'is not a PNG image'],
])('a baseline that holds %j is named, and %s', ([content, flaw]) => {
  const root = temporaryFolder()
  writeFileSync(path.join(root, 'logo.png'), content!)
  expect(() => readBaseline(root, 'logo.png')).toThrow(`The baseline logo.png ${flaw}`)
})

test('a baseline that is replaced is compared by its new pixels', async () => {
  const root = temporaryFolder()
  const png = (background: string): Promise<Buffer> =>
    sharp({ create: { width: 4, height: 4, channels: 3, background } })
      .png()
      .toBuffer()
  const matches: boolean[] = []
  for (const colour of ['#000', '#fefefe', '#000']) {
    writeBaseline(root, 'logo.png', await png(colour))
    matches.push((await compare(readBaseline(root, 'logo.png')!, await png('#fff'), DEFAULTS)).matches)
  }
  expect(matches).toEqual([false, true, false])
})
