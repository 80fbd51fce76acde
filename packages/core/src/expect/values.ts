import { createRequire } from 'node:module'
import { isProofrunError, messageOf, ProofrunError } from '@proofrun/results'
import type * as Library from 'expect'

export type CustomMatcher = (
  this: object,
  received: unknown,
  ...args: unknown[]
) => Library.SyncExpectationResult | Library.AsyncExpectationResult

export interface Modifiers {
  negated: boolean
  promise?: 'resolves' | 'rejects'
}

export const VALUE_MATCHERS = new Set(
  `toBe toBeCloseTo toBeDefined toBeFalsy toBeGreaterThan toBeGreaterThanOrEqual toBeInstanceOf toBeLessThan
  toBeLessThanOrEqual toBeNaN toBeNull toBeTruthy toBeUndefined toContain toContainEqual toEqual toHaveLength
  toHaveProperty toMatch toMatchObject toStrictEqual toThrow toThrowError`.split(/\s+/),
)

let loaded: Library.Expect | undefined

/** Loaded on first use: many files assert on pages alone. */
export function library(): Library.Expect {
  if (loaded) return loaded
  loaded = (createRequire(import.meta.url)('expect') as typeof Library).expect
  // One gateway gives custom matchers their `this` without entering the library's process-wide table.
  loaded.extend({
    proofrunCustom(received: unknown, matcher: CustomMatcher, timeout: number, args: unknown[]) {
      return matcher.call({ ...this, timeout }, received, ...args)
    },
  })
  return loaded
}

function asFailedCheck(error: unknown): never {
  const fromLibrary =
    error instanceof Error &&
    (error.constructor.name === 'JestAssertionError' || error.message.includes('Matcher error'))
  throw fromLibrary && !isProofrunError(error) ? new ProofrunError('check_failed', messageOf(error)) : error
}

/** Applies one of the library's matchers. Gives a promise only when the matcher or its subject needs one. */
export function assertValue(
  received: unknown,
  name: string,
  args: unknown[],
  { negated, promise }: Modifiers,
): unknown {
  type Chain = Record<string, unknown>
  const start = library()(received) as unknown as Chain
  const matchers = [promise, negated && 'not'].reduce(
    (chain, key) => (key ? (chain[key] as Chain) : chain),
    start,
  )
  try {
    const result = (
      matchers[name === 'toThrowError' ? 'toThrow' : name] as (
        ...args: unknown[]
      ) => Promise<void> | undefined
    )(...args)
    return result?.catch(asFailedCheck)
  } catch (error) {
    return asFailedCheck(error)
  }
}

export function areEqual(received: unknown, expected: unknown): boolean {
  try {
    library()(received).toEqual(expected)
    return true
  } catch {
    return false
  }
}
