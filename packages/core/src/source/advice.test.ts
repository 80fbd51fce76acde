import { expect, test } from 'vitest'
import { withAdvice } from './advice.ts'

test.each([
  ['Invalid Chai property: toHaveText', "imported from 'proofrun'"],
  ['TypeError: expect(...).not.toBeVisible is not a function', "imported from 'proofrun'"],
  ['ReferenceError: describe is not defined', 'test.describe'],
  ["page.goto('/') failed: net::ERR_CONNECTION_REFUSED at http://localhost:5173/", 'set webServer'],
  ["page.goto('/') failed: NS_ERROR_CONNECTION_REFUSED", 'set webServer'],
])('"%s" gets one line of advice', (message, advice) => {
  expect(withAdvice(withAdvice(message)).split('\n')).toEqual([message, expect.stringContaining(advice)])
})

test.each([
  'ReferenceError: item is not defined',
  'page.evaluate() failed: ReferenceError: expect is not defined',
  "page.goto('/') failed: net::ERR_FAILED",
])('"%s" gets none', (message) => {
  expect(withAdvice(message)).toBe(message)
})
