import type { UserConfig } from '../jest-types.ts'

const DEFAULTS = {
  modulePathIgnorePatterns: [],
  testPathIgnorePatterns: ['/node_modules/'],
  transformIgnorePatterns: ['/node_modules/', '\\.pnp\\.[^\\/]+$'],
  watchPathIgnorePatterns: [],
}

/** What a run writes. In watch mode each of these would start the next run. */
export const WRITTEN_BY_RUNS = '/(?:\\.proofrun|\\.auth|__pins__|proofrun-knowledge)/'

/** One of Jest's lists of patterns, with more in it. */
export function morePatterns(config: UserConfig, key: keyof typeof DEFAULTS, ...more: string[]): UserConfig {
  return { [key]: [...((config[key] as string[] | undefined) ?? DEFAULTS[key]), ...more] }
}

/** Whether setting this key would replace a value that comes from a preset, which cannot be seen from here. */
export function isLeftToPreset(config: UserConfig, key: string): boolean {
  return !!config.preset && config[key] === undefined
}
