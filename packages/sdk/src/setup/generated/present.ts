import path from 'node:path'
import { placeOf } from '../../project/root.ts'
import { isPresent } from '../files.ts'
import type { Layout } from '../layout.ts'
import type { Generated } from './stamp.ts'
import { FIRST_TEST, firstTest, starterConfig } from './starters.ts'

/** The config and the first test, under the names that they have in the project. */
export function presentStarters(layout: Layout): { config?: Generated; test?: Generated } {
  const { configFile } = placeOf(layout.root)
  const testFile = ['ts', 'mts', 'js', 'mjs']
    .map((extension) => `${FIRST_TEST}.${extension}`)
    .find((file) => isPresent(path.join(layout.root, file)))
  return {
    config: configFile ? starterConfig(layout, path.basename(configFile)) : undefined,
    test: testFile ? firstTest(layout, testFile) : undefined,
  }
}
