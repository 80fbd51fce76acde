import { expect, test } from 'vitest'
import { parseConfig } from './config-schema.ts'

test('an empty config has the documented defaults', () => {
  expect(parseConfig({}, 'config')).toMatchObject({
    timeouts: {
      test: 30_000,
      action: 10_000,
      navigation: 30_000,
      assertion: 5000,
      cleanup: 10_000,
      ai: 30_000,
      run: 0,
    },
    retries: 0,
    overlap: 1,
    outputDir: '.proofrun',
    requireAssertions: true,
  })
})

test.each([
  [{ baseUrl: 'http://a.test' }, /baseUrl.*baseURL/],
  [{ baseURL: 'localhost:3000' }, /baseURL.*http/],
  [{ webServer: { comand: 'x', url: 'http://a.test' } }, /comand.*command/],
  [{ webServer: [{ command: 'x' }] }, /webServer.*url/],
  [{ timeouts: { test: -1 } }, /timeouts\.test/],
  [{ use: { viewPort: {} } }, /viewPort.*viewport/],
  [{ use: { headless: false } }, /PROOFRUN_HEADED/],
  [{ reporters: ['junit'] }, /junit\(\)/],
  [{ knowledge: { prodcut: 'shop' } }, /prodcut.*product/],
  [{ knowledge: { maxGateCalls: -1 } }, /knowledge\.maxGateCalls/],
  [{ knowledge: 'yes' }, /knowledge.*true, false or an object/],
  [{ hostChecks: [{ id: 'a' }] }, /url, text and absent/],
])('%j is refused with its key and the fix', (given, says) => {
  expect(() => parseConfig(given, 'config')).toThrow(says)
})

test.each([
  [true, {}],
  [false, undefined],
  [{ build: '' }, {}],
])('knowledge: %j reads as %j', (knowledge, read) => {
  expect(parseConfig({ knowledge }, 'config').knowledge).toEqual(read)
})
