import path from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type BaselineKey, baselinePath } from './baseline-path.ts'
import { testNamed } from './testing/tests.ts'

const KEY: BaselineKey = {
  test: testNamed('Café menu'),
  name: 'Logo',
  browserName: 'chromium',
  platform: 'linux',
}
const pathOf = (change: Partial<BaselineKey>): string => baselinePath({ ...KEY, ...change })

test('a name is readable, and stays what it is: baselines are committed under it', () => {
  expect(pathOf({})).toBe('e2e/__baselines__/a.e2e.ts/cafe-menu-logo-default-chromium-773179ead9-linux.png')
  expect(pathOf({ platform: undefined })).toBe(pathOf({}).replace('-linux', ''))
})

test("a profile's label changes nothing, and a duplicate's ordinal does", () => {
  const withSuffix = (suffix: string): string => pathOf({ test: testNamed('a (2)', ['g'], suffix) })
  expect(withSuffix(' [default]')).toBe(withSuffix(''))
  expect(withSuffix(' (2) [default]')).toBe(withSuffix(' (2)'))
  expect(withSuffix(' (2)')).not.toBe(withSuffix(''))
})

test('keys that read alike get files of their own', () => {
  const titles = ['a>b', 'a<b', 'a > b', '界'.repeat(100), '界'.repeat(101)]
  const paths = [
    ...titles.map((title) => pathOf({ test: testNamed(title) })),
    pathOf({ test: testNamed('b', ['a']) }),
    pathOf({ test: { ...KEY.test, profile: 'Default' } }),
    ...['Logo', 'logo', '1', 1].map((name) => pathOf({ name })),
  ]
  expect(new Set(paths.map((each) => each.toLowerCase())).size).toBe(paths.length)
})

test('any title, name and profile give a file that every file system takes', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', size: 'medium' }),
    fc.constantFrom('../..', 'CON', '界'.repeat(100), '𠀀'.repeat(100), '\ud800'),
  )
  fc.assert(
    fc.property(text, text, text, (title, name, profile) => {
      const { dir, base } = path.posix.parse(pathOf({ test: { ...testNamed(title), profile }, name }))
      expect(dir).toBe('e2e/__baselines__/a.e2e.ts')
      expect(base).toMatch(/^[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}-]*\.png$/u)
      expect(base).toBe(base.toLowerCase())
      expect(Buffer.byteLength(base)).toBeLessThan(143)
    }),
    { seed: 20_261_226, numRuns: 300 },
  )
})
