import { expect, test } from 'vitest'
import { parseConfig } from './config-schema.ts'
import { credentialsOf, selectTargets, withoutEndpoints } from './targets.ts'

const driver = 'playwright'
const parse = (targets: unknown) => parseConfig({ targets }, 'The config').targets!
const remote = (connect: unknown) => ({ local: { driver }, remote: { driver, connect } })

test.each([
  [{}, 'at least one target'],
  [{ 'a,b': { driver } }, 'letters, digits'],
  [{ a: {} }, '"targets.a.driver"'],
  [{ a: { driver, browser: 'lynx' } }, '"targets.a.browser" is not valid'],
  [{ a: { driver, conect: 'ws://host' } }, '"targets.a.conect" is not a known key'],
  [remote({ url: 'ws://host', headers: { a: undefined } }), '"targets.remote.connect.headers.a" is missing'],
])('%j is refused', (targets, says) => {
  expect(() => parse(targets)).toThrow(says)
})

test.each([
  [undefined, 'is empty'],
  [' ', 'is empty'],
  [{ url: undefined }, 'is empty'],
  ['https://ada:hunter22@host', /^targets.remote.connect is not a ws:(?!.*hunter22)/],
])('the endpoint %j stops only a run that selects its target', (connect, says) => {
  const targets = parse(remote(connect))
  expect(() => selectTargets(targets, undefined)).toThrow(says)
  expect(selectTargets(targets, ['local']).map(({ name }) => name)).toEqual(['local'])
})

test('the option must name targets that the config has', () => {
  const targets = parse(remote('ws://host'))
  expect(() => selectTargets(targets, ['remot'])).toThrow(
    'no target "remot". The project has: local, remote.',
  )
  expect(() => selectTargets(targets, [])).toThrow('The project has: local, remote.')
  expect(() => selectTargets(undefined, ['remote'])).toThrow('has no `targets`')
})

test('credentials are found in the address and the headers, and are no part of the settings', () => {
  const headers = { Authorization: 'Bearer abcdef', 'x-region': 'europe' }
  const targets = parse(remote({ url: 'wss://ada:p%40ss%@host/?apiKey=a%2Bb&os=linux', headers }))
  expect(credentialsOf(targets).map(([, value]) => value)).toEqual(['p@ss%', 'a+b', 'abcdef'])
  expect(withoutEndpoints(targets)).toEqual(withoutEndpoints(parse(remote('ws://other:1'))))
  expect(withoutEndpoints(targets)).not.toEqual(
    withoutEndpoints(parse({ local: { driver }, remote: { driver } })),
  )
})
