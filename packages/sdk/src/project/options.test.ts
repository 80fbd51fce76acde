import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readOptions, variablesFor } from './options.ts'

test('options survive their trip through the environment', () => {
  const word = fc.stringMatching(/^\w{1,8}$/)
  const options = fc.record(
    { env: word, skipProfile: fc.array(word, { minLength: 1 }), headed: fc.constant(true) },
    { requiredKeys: [] },
  )
  fc.assert(
    fc.property(options, (given) => {
      expect(readOptions(variablesFor(given))).toEqual(given)
    }),
    { seed: 1 },
  )
})

test('spacing, empty values and the letter case of a switch make no difference', () => {
  const env = {
    PROOFRUN_TAG: ' a, b ,',
    PROOFRUN_ENV: '',
    PROOFRUN_HEADED: 'True',
    PROOFRUN_LAST_FAILED: 'OFF',
  }
  expect(readOptions(env)).toEqual({ tag: ['a', 'b'], headed: true })
})

test.each([
  ['PROOFRUN_HEADED', 'maybe', '1 or 0'],
  ['PROOFRUN_GREP', '(', 'regular expression'],
  ['PROOFRUN_PINS', 'fresh', 'update, frozen or off'],
  ['PROOFRUN_RUN_ID', 'latest', 'not "latest"'],
  ['PROOFRUN_RUN_ID', '..', 'letters'],
])('%s=%s is refused', (variable, value, says) => {
  expect(() => readOptions({ [variable]: value })).toThrow(says)
})
