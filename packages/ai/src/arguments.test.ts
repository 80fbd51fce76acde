import { Secrets } from '@proofrun/core'
import { expect, test } from 'vitest'
import { readArguments } from './arguments.ts'

const secrets = new Secrets(new Map([['token', 'tok-12345']]))

test('values are filled in and everything is masked', () => {
  const check = readArguments('It shows {it}', { values: { it: 'tok-12345' }, text: 'a tok-12345' }, secrets)
  expect(check.criteria).toEqual([
    { id: 'c1', claim: 'It shows {it}', requirement: 'It shows [secret:token]' },
  ])
  expect([check.text, check.values.get('it')]).toEqual(['a [secret:token]', '[secret:token]'])
})

test.for([
  [undefined, ['aria']],
  [{ text: '' }, ['text']],
  [{ text: 'a', evidence: ['console', 'aria', 'console'] }, ['console', 'aria', 'text']],
] as const)('with %j the evidence is %j', ([options, kinds]) => {
  expect(readArguments('It is so', options, secrets).kinds).toEqual(kinds)
})

test.for<[unknown, unknown, string]>([
  [' ', {}, 'takes a sentence'],
  [{}, {}, 'takes a sentence'],
  [['It is so'], {}, 'takes a sentence'],
  ['It is so', { mod: 'advisory' }, 'The nearest valid one is "mode"'],
  ['It is so', { within: 'main' }, 'expected a Locator'],
  ['It is so', { evidence: [] }, 'nothing to judge'],
  ['It is {it}', { values: { it: undefined } }, '"values.it" is not valid'],
  ['It is {number}', { values: { number: 1 } }, 'cannot be named "number"'],
])('ai.check(%j, %j) is refused', ([claim, options, message]) => {
  expect(() => readArguments(claim, options, secrets)).toThrow(message)
})
