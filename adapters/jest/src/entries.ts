import path from 'node:path'
import { DIST } from '@proofrun/sdk/wiring'

/** The modules that Jest loads by their path. */
export const ENTRIES = {
  runner: path.join(DIST, 'jest-runner.mjs'),
  sequencer: path.join(DIST, 'jest-sequencer.mjs'),
  processor: path.join(DIST, 'jest-processor.mjs'),
  framework: path.join(DIST, 'jest-framework.mjs'),
  transformer: path.join(DIST, 'jest-transformer.mjs'),
  resolver: path.join(DIST, 'jest-resolver.cjs'),
}

export const escapeRegExp = (text: string): string => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')

/** Matches Proofrun's own files, which no transform may touch. A linked package is not in `node_modules`. */
export const OWN_FILES = `^${escapeRegExp(DIST + path.sep)}`
