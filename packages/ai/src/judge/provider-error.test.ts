import { afterEach, expect, test, vi } from 'vitest'
import { providerError } from './provider-error.ts'

const EVIDENCE = '- heading "Invoices of Ada Lovelace"\n- text: Balance due on the first of May'
const BODY = { model: 'small', messages: [{ role: 'user', content: EVIDENCE }] }

function shown(message: string, statusCode?: number, responseBody?: string): string {
  const error = Object.assign(new Error(message), { statusCode, responseBody, requestBodyValues: BODY })
  return providerError([error], [EVIDENCE]).message
}

afterEach(() => vi.unstubAllEnvs())

test.for([
  [400, 'API key not valid. Please pass a valid API key.', 'refused the API key'],
  [403, 'Not in your region', 'denied access to this model.\nNot in your region'],
  [404, 'No model claude-sonnet-4-5-20250929', 'baseURL.\nNo model claude-sonnet-4-5-20250929'],
  [413, 'Payload Too Large', 'too long'],
  [422, 'Unknown field', 'rejected the request.\nUnknown field'],
  [200, 'Invalid JSON response', "not in this provider's format"],
] as const)('HTTP %i, %s', ([status, message, expected]) => {
  expect(shown(message, status)).toContain(expected)
})

test('a cause is found in a body that the provider package could not read', () => {
  expect(shown('Bad Request', 400, '{"detail":"The maximum context length is 2048"}')).toContain('too long')
})

test('an error that is not about a request keeps its words', () => {
  expect(providerError([new Error('The API key is missing.')], []).message).toBe('The API key is missing.')
  expect(providerError(['Overloaded'], []).message).toBe('Overloaded')
})

test.for([
  [401, 'Nobody has the key hunter2', 'hunter2'],
  [500, 'Upstream refused plain-words-only', 'plain-words'],
  [500, 'Headers: {"authorization":"Bearer hunter2"}', 'hunter2'],
  [429, 'sk-proj-****wxyz is over its quota', 'wxyz'],
  [403, 'Consumer api_key:0a1b2c3d4e5f6a7b8c9d is suspended', '0a1b'],
] as const)('the key is not shown from HTTP %i, %s', ([status, message, key]) => {
  vi.stubEnv('LOCAL_API_KEY', 'plain-words-only\n')
  expect(shown(message, status)).not.toContain(key)
})

test.for([JSON.stringify(BODY), EVIDENCE, JSON.stringify(EVIDENCE)])(
  'the request is not shown from %j',
  (echo) => {
    expect(shown(`Cannot read ${echo}`, 400)).toBe('The provider rejected the request.\nCannot read …')
  },
)

test('only the status is kept of the last try', () => {
  const tries = [429, 503].map((statusCode) =>
    Object.assign(new Error('Busy'), { statusCode, requestBodyValues: BODY }),
  )
  const error = providerError(tries, [])
  expect(Object.entries(error)).toEqual([['statusCode', 503]])
  expect(error.message).toBe("The provider's server failed. It was tried 2 times (ai.maxRetries).\nBusy")
})
