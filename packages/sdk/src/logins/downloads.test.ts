import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { downloadsFolder, keepDownload } from './downloads.ts'

const base = mkdtempSync(path.join(os.tmpdir(), 'downloads-'))
const source = path.join(base, 'source')
const newFolder = (): string => mkdtempSync(path.join(base, 'f'))
writeFileSync(source, 'new')
afterAll(() => rmSync(base, { recursive: true }))

test('downloads of one name overwrite neither an earlier file nor each other', async () => {
  const folder = newFolder()
  writeFileSync(path.join(folder, 'a.tar.gz'), 'old')
  await Promise.all([1, 2].map(() => keepDownload(source, folder, 'a.tar.gz')))
  expect(readdirSync(folder).toSorted()).toEqual(['a (1).tar.gz', 'a (2).tar.gz', 'a.tar.gz'])
  expect(readFileSync(path.join(folder, 'a.tar.gz'), 'utf8')).toBe('old')
})

test('any suggested name gives a visible file in the folder', async () => {
  const folder = newFolder()
  const examples: [string][] = [['../up'], ['..'], [''], ['.bashrc'], ['a\\b'], [`${'語'.repeat(300)}.pdf`]]
  const property = fc.asyncProperty(fc.string({ unit: 'binary' }), async (name) => {
    const file = await keepDownload(source, folder, name)
    expect(path.dirname(file)).toBe(folder)
    expect(path.basename(file)).toMatch(/^[^.]/)
    expect(readFileSync(file, 'utf8')).toBe('new')
  })
  await fc.assert(property, { seed: 1, examples })
})

test.for([
  ['', 'Downloads'],
  ['# XDG_DOWNLOAD_DIR="$HOME/Old"\r\nXDG_DOWNLOAD_DIR="$HOME/Téléchargements"\r\n', 'Téléchargements'],
  ['XDG_DOWNLOAD_DIR="$HOME/"', 'Downloads'],
  ['XDG_DOWNLOAD_DIR="/data/in"', '/data/in'],
])('user-dirs.dirs with %j gives %s', ([text, folder]) => {
  const home = newFolder()
  mkdirSync(path.join(home, '.config'))
  writeFileSync(path.join(home, '.config/user-dirs.dirs'), text)
  expect(downloadsFolder(home, {})).toBe(path.resolve(home, folder))
})
