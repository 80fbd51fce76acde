import { types } from 'node:util'
import { globSource, type OutgoingRequest } from '@proofrun/core'
import { z } from 'zod'

/**
 * A request that only reads, whatever its method: a glob for the URL without its query, a regular expression
 * for the whole URL, or a function.
 *
 * @example
 * readOnlyRequests: ['/api/search', (url, { postData }) => url.pathname === '/rpc' && postData === 'list']
 */
export type ReadOnlyRequest =
  | string
  | RegExp
  | ((url: URL, request: { method: string; postData: string | undefined }) => boolean)

const rule = z
  .custom<ReadOnlyRequest>(
    (value) => typeof value === 'string' || typeof value === 'function' || types.isRegExp(value),
    'expected a URL pattern, a regular expression or a function',
  )
  .refine(
    (value) => typeof value !== 'string' || /^(?:\/|\*\*|https?:\/\/)/.test(value),
    'expected a pattern that starts with /, ** or http(s)://',
  )
  .refine(
    (value) => typeof value !== 'string' || !/[?#]/.test(value),
    'a pattern is matched without the query. To test that, use a regular expression or a function',
  )

export const gateConfig = { readOnlyRequests: z.array(rule).default([]) }

function matches(given: ReadOnlyRequest, request: OutgoingRequest, baseURL?: string): boolean {
  const url = new URL(request.url)
  if (typeof given === 'string') {
    // With the query, `**/search` would let `/delete?next=/search` through.
    const glob = given.startsWith('/') ? new URL(baseURL ?? url).origin + given : given
    return new RegExp(`^${globSource(glob)}$`).test(url.origin + url.pathname)
  }
  if (typeof given !== 'function') return request.url.search(given) >= 0
  const answer: unknown = given(url, { method: request.method, postData: request.body() })
  if (!types.isPromise(answer)) return Boolean(answer)
  answer.catch(() => {})
  throw new Error('it returned a promise, and must return true or false')
}

/** Throws what a function among the rules throws. */
export function isReadOnly(rules: ReadOnlyRequest[], request: OutgoingRequest, baseURL?: string): boolean {
  return rules.some((each) => matches(each, request, baseURL))
}
