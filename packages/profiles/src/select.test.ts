import { expect, test } from 'vitest'
import type { Profile } from './file.ts'
import { selectProfiles } from './select.ts'

type Options = Parameters<typeof selectProfiles>[1]
type Config = Parameters<typeof selectProfiles>[2]

const profile = (id: string, env: string, more?: Partial<Profile>): Profile => ({
  id,
  name: id,
  env,
  tags: [],
  ...more,
})
const LISTED = [
  profile('us', 'staging', { tags: ['core'] }),
  profile('eu', 'staging'),
  profile('dev', 'local'),
  profile('live', 'production'),
  profile('canary', 'preview', { production: true }),
]
const CONFIG = { allowProduction: false, unprotectedEnvs: ['staging', 'local'] }

test.each<[Options, Partial<Config>, selected: string[], leftOut: string[]]>([
  [{ env: 'staging' }, {}, ['us', 'eu'], []],
  [{}, { defaultEnv: 'local' }, ['dev'], []],
  [{ env: 'staging' }, { defaultEnv: 'local' }, ['us', 'eu'], []],
  [{ env: 'staging', profile: ['eu'] }, {}, ['eu'], ['us']],
  [{ env: 'staging', skipProfile: ['eu'] }, {}, ['us'], ['eu']],
  [{ env: 'staging', profileTag: ['core'] }, {}, ['us'], ['eu']],
  [{ env: 'production' }, { allowProduction: true }, ['live'], []],
])('%j with the config %j selects %j', (options, config, selected, leftOut) => {
  expect(selectProfiles(LISTED, options, { ...CONFIG, ...config })).toMatchObject({
    selected: selected.map((id) => ({ id })),
    leftOut: leftOut.map((id) => ({ id })),
  })
})

test.each<[Options, Partial<Config>, says: string]>([
  [{}, {}, 'Choose an environment: profiles.yaml has staging, local, production, preview.'],
  [{ env: 'Staging' }, {}, 'The nearest valid one is "staging".'],
  [
    { env: 'staging', profile: ['dev'] },
    {},
    'no profile "dev" in the environment "staging". It has: us, eu.',
  ],
  [{ env: 'staging', skipProfile: ['uk'] }, {}, 'There is no profile "uk"'],
  [
    { env: 'local', profileTag: ['core'] },
    {},
    'no profile tag "core" in the environment "local". It has: none.',
  ],
  [{ env: 'staging', skipProfile: ['us', 'eu'] }, {}, 'leave out every profile'],
  [{ env: 'production' }, {}, 'The profile "live" is production.'],
  [{ env: 'preview' }, {}, 'The profile "canary" is production.'],
  [
    {},
    { defaultEnv: 'production', allowProduction: true },
    'defaultEnv is "production", which is protected.',
  ],
])('%j with the config %j is refused', (options, config, says) => {
  expect(() => selectProfiles(LISTED, options, { ...CONFIG, ...config })).toThrow(says)
})

test('the advice for a run with no environment never leads to a protected one', () => {
  expect(() => selectProfiles(LISTED.toReversed(), {}, CONFIG)).toThrow('Set PROOFRUN_ENV=local,')
  expect(() => selectProfiles(LISTED.slice(3), {}, CONFIG)).toThrow('Set PROOFRUN_ENV=<name>,')
})

test("without a file there is one local profile, at the config's address", () => {
  const baseURL = 'http://127.0.0.1:3000'
  expect(selectProfiles(undefined, {}, { ...CONFIG, baseURL }).selected).toEqual([
    profile('default', 'local', { baseURL }),
  ])
  expect(() => selectProfiles(undefined, { env: 'staging' }, CONFIG)).toThrow(
    'a project without profiles.yaml',
  )
})
