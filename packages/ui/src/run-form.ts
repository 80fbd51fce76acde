import { sha256, usageError } from '@proofrun/results'
import type { JobSettings } from '@proofrun/sdk/jobs'
import type { Fields } from './fields.ts'

/** The pattern travels in an environment variable, which on Windows ends at 32,767 characters. */
const PATTERN_LIMIT = 30_000

/** The fields of the form. `allowWrites` and `updateBaselines` are not among them. */
export const RUN_FIELDS = [
  'env',
  'profile',
  'tag',
  'suite',
  'lastFailed',
  'readOnly',
  'runner',
  'listed',
  'all',
  'file',
  'test',
]

export const digestOf = (data: unknown): string => sha256(JSON.stringify(data))

/** What the form says, apart from the tests that are ticked. `offered` are the ids of the environment's profiles. */
export function optionsOf({ one, all, list, required }: Fields, offered: string[]): JobSettings {
  const profile = all('profile')
  if (profile.length === 0) throw usageError('Choose at least one profile.')
  // Naming every profile would mark the run as filtered.
  const isEvery = profile.length === offered.length && offered.every((id) => profile.includes(id))
  return {
    env: required('env'),
    profile: isEvery ? [] : profile,
    tag: list('tag'),
    suite: list('suite'),
    lastFailed: one('lastFailed') !== undefined,
    // Absent and not false, so that the form cannot lift a PROOFRUN_READ_ONLY.
    readOnly: one('readOnly') === undefined ? undefined : true,
    runner: one('runner') as JobSettings['runner'],
  }
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
const fileOf = (testId: string): string => testId.split(' > ', 1)[0]!

/** The options, narrowed to the tests that are ticked. */
export function settingsOf({ one, all }: Fields, options: JobSettings): JobSettings {
  if (one('listed') === undefined || one('all') !== undefined) return options
  // The ids of tests depend on the profiles.
  if (one('listed') !== digestOf(options))
    throw usageError('The options have changed since the tests were listed. Press "Choose tests" again.')
  const whole = new Set(all('file'))
  const single = all('test').filter((testId) => !whole.has(fileOf(testId)))
  const files = [...new Set([...whole, ...single.map(fileOf)])]
  if (files.length === 0) throw usageError('Choose at least one test.')
  if (single.length === 0) return { ...options, files }
  const parts = [...[...whole].map((file) => `${literal(file)} > `), ...single.map((id) => `${literal(id)}$`)]
  const grep = `^(?:${parts.join('|')})`
  if (grep.length > PATTERN_LIMIT) {
    throw usageError(
      `The ids of single tests may take ${PATTERN_LIMIT.toLocaleString('en')} characters, and these take more. Choose whole files, a tag or a suite.`,
    )
  }
  return { ...options, files, grep }
}
