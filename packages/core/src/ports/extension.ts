import type { TestIdentity } from '@proofrun/results'
import type { z } from 'zod'
import type { Attempt } from '../attempt/attempt.ts'
import type { Call } from '../attempt/command.ts'

/**
 * The one way that features join core. An extension's package also exports the shape of its config
 * keys, and is built from their values.
 */
export interface Extension {
  /** Options that `test` and `test.describe` accept. */
  testOptions?: z.ZodRawShape
  /** Decides about a test before anything runs. `writtenId` is its id with no secret masked: match on it, never record it. */
  plan?(test: TestIdentity, options: Readonly<Record<string, unknown>>, writtenId: string): Decision
  fixtures?: Record<string, ExtensionFixture>
  matchers?: Record<string, ExtensionMatcher>
  /** Runs before the attempt's fixtures and hooks. An error is `setup_failed`. */
  before?(attempt: Attempt): Promise<void>
  /** Runs after a body that would pass, while its pages are open. Fails the test by `attempt.fail`. */
  verify?(attempt: Attempt): Promise<void>
  /** Runs last, for an attempt that has passed, clean-up included. An error is `reporting_failed`. */
  passed?(attempt: Attempt): void
}

export interface Decision {
  /** Leave the test out of the run, as a filter does. */
  omit?: boolean
  /** Skip the test, for this reason. */
  skip?: string
  /** Ids of the host checks that the test must pass. */
  hostChecks?: string[]
}

export interface ExtensionFixture {
  /** A `worker` fixture serves every test of one file and profile. */
  scope?: 'test' | 'worker'
  needs?: string[]
  create(this: void, attempt: Attempt, needed: Record<string, unknown>): unknown
}

/** An asynchronous assertion, already recorded as `call`. Throws a `check_failed` error to fail. */
export type ExtensionMatcher = (
  assertion: { subject: unknown; args: unknown[]; negated: boolean; timeoutMs: number },
  call: Call,
) => Promise<void>
