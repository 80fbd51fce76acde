import type { Failure, Outcome, TestIdentity } from '@proofrun/results'
import type { z } from 'zod'
import type { Attempt } from '../attempt/attempt.ts'
import type { Call } from '../attempt/command.ts'
import type { Session } from '../browser/session.ts'
import type { Tab } from '../browser/tab.ts'
import type { ContextOptions } from '../browser/types/context.ts'
import type { Variant } from '../host.ts'
import type { DriverContext, OutgoingRequest } from './driver.ts'

/**
 * The one way that features join core. An extension's package also exports the shape of its config
 * keys, and is built from their values.
 */
export interface Extension {
  /** Options that `test` and `test.describe` accept. */
  testOptions?: z.ZodRawShape
  /** A test's options with those that they imply. Every extension's `plan` sees the outcome. */
  expand?(options: Readonly<Record<string, unknown>>): Record<string, unknown>
  /** Decides about a test before anything runs. `writtenId` is its id with no secret masked: match on it, never record it. */
  plan?(test: TestIdentity, options: Readonly<Record<string, unknown>>, writtenId: string): Decision
  fixtures?: Record<string, ExtensionFixture>
  matchers?: Record<string, ExtensionMatcher>
  /** Runs before a test's `beforeAll` hooks. With a failure, the test is `not_run` and is not retried. */
  admit?(attempt: Attempt): Promise<Failure | undefined>
  /** The options that a browser context or a request client really opens with. */
  contextOptions?(
    options: ContextOptions,
    attempt: Attempt,
    variant: Variant,
  ): ContextOptions | Promise<ContextOptions>
  /** Runs as a browser context opens, before it has a page. `options` are those that it opened with. */
  contextOpened?(context: DriverContext, options: ContextOptions, attempt: Attempt): Promise<void>
  /** Hears of each page as it opens. `attempt` used its context last, and may have ended. */
  pageOpened?(tab: Tab, attempt: Attempt): void
  /** Runs before each command on an open context or its page. The command waits for it, off the test's clock. */
  using?(session: Session, tab: Tab | undefined, attempt: Attempt): Promise<unknown> | undefined
  /** Runs just before an open context closes, whoever closes it. It must set its own time limit. */
  contextClosing?(session: Session): Promise<unknown>
  /** Judges every request before it leaves. At most one extension has it. */
  gate?: RequestGate
  /** Runs before the attempt's fixtures and hooks. An error is `setup_failed`. */
  before?(attempt: Attempt): Promise<void>
  /** Hears of a `cleanup.add`. The function that it gives hears how the removal went, if that is ever tried. */
  removalAdded?(label: string, attempt: Attempt): (succeeded: boolean) => void
  /** Runs after a body that would pass, while its pages are open. Fails the test by `attempt.fail`. */
  verify?(attempt: Attempt): Promise<void>
  /** Runs after any body and its checks, before `afterEach`, to keep evidence. It has no time limit, and an error is ignored. */
  observe?(attempt: Attempt): Promise<void>
  /** Runs after a test has failed and cleaned up. What it gives goes before the message of the first failure. */
  explain?(failure: Failure, attempt: Attempt): Promise<string | undefined>
  /** Runs as any attempt ends, just before its browser contexts close. An error is `cleanup_failed`. */
  beforeClose?(attempt: Attempt): Promise<void>
  /** Runs for an attempt that has passed, clean-up included. An error is `reporting_failed`. */
  afterPass?(attempt: Attempt): void
  /** Runs once the outcome is in the log, so it can change neither that nor the duration. It runs under no time limit but its own. It must not reject. */
  afterOutcome?(attempt: Attempt, outcome: Outcome): Promise<void>
}

/** `senders` are the running attempts that have used the request's context, and `baseURL` is that of its app. Undefined lets it through. */
export type RequestGate = (
  request: OutgoingRequest,
  from: { profile: string; baseURL?: string; senders: Attempt[] },
) => StoppedRequest | undefined

export interface StoppedRequest {
  /** Whether `report` fails the attempt. */
  fails: boolean
  report(attempt: Attempt): void
}

export interface Decision {
  /** Leave the test out of the run, as a filter does. */
  omit?: boolean
  /** Skip the test, for this reason. */
  skip?: string
  /** Ids of the host checks that the test must pass. */
  hostChecks?: string[]
  /** What the result says of the test, and `attempt.test` with it. */
  facts?: Pick<TestIdentity, 'case' | 'writes' | 'variant' | 'variantKey'>
}

export interface ExtensionFixture {
  /** A `worker` fixture serves every test of one file and profile. */
  scope?: 'test' | 'worker'
  needs?: string[]
  /** For one that not every test can have: a function that takes all the fixtures at once does not get it. */
  onlyByName?: boolean
  create(this: void, attempt: Attempt, needed: Record<string, unknown>): unknown
}

/** An asynchronous assertion, already recorded as `call`. Throws a `check_failed` error to fail. */
export type ExtensionMatcher = (
  assertion: { subject: unknown; args: unknown[]; negated: boolean; timeoutMs: number },
  call: Call,
) => Promise<void>
