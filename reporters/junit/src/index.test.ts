import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { writeRun } from '../../../packages/results/src/testing/folders.ts'
import { shopRun } from '../../../packages/results/src/testing/shop-run.ts'
import { junit, type JUnitOptions } from './index.ts'

const RUN = '.proofrun/runs/run-1'
const ATTACHED = ['page', 'id,total', 'diff', 'actual', 'expected', 'page', 'id,total']

afterEach(() => vi.unstubAllEnvs())

test.each<[string, JUnitOptions, gitlab: string, base: string, fileAttribute: boolean]>([
  ['by default', {}, '', RUN, false],
  ['with outputFile', { outputFile: 'out/e2e.xml' }, '', 'out', false],
  ['under GitLab', {}, 'true', '.', true],
  ['under GitLab, overridden', { attachmentsRelativeTo: 'xml', fileAttribute: false }, 'true', RUN, false],
  ['by options', { attachmentsRelativeTo: 'root', fileAttribute: true }, '', '.', true],
])('attachments and the file attribute %s', (_name, options, gitlab, base, fileAttribute) => {
  vi.stubEnv('GITLAB_CI', gitlab)
  const run = writeRun(shopRun)
  const read = (...parts: string[]): string => readFileSync(path.join(run.root, ...parts), 'utf8')

  expect(junit(options).onEnd!(run)).toBeUndefined()

  const xml = read(options.outputFile ?? `${RUN}/junit.xml`)
  expect(Array.from(xml.matchAll(/\[\[ATTACHMENT\|(.*)]]/g), ([, file]) => read(base, file!))).toEqual(
    ATTACHED,
  )
  expect(xml.includes('file="tests/cart.e2e.ts"')).toBe(fileAttribute)
  expect(xml).toContain('seeded order 1042')
  expect(existsSync(path.join(run.dir, 'junit.xml'))).toBe(!options.outputFile)
})
