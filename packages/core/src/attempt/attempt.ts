import { randomBytes } from 'node:crypto'
import {
  type Evidence,
  type Failure,
  type FailureClass,
  isProofrunError,
  type Location,
  messageOf,
  ProofrunError,
  type Records,
  saveArtifact,
  type TestIdentity,
} from '@proofrun/results'
import type { Session } from '../browser/session.ts'
import type { Tab } from '../browser/tab.ts'
import type { ContextOptions } from '../browser/types/context.ts'
import type { Host, Variant } from '../host.ts'
import { epochNow } from '../timers.ts'
import { Diagnostics } from './diagnostics.ts'
import { unexcused } from './outcome.ts'
import { Output } from './output.ts'
import { StepLog } from './steps.ts'

/** Something to undo after the test. */
export interface Chore {
  label: string
  run: () => unknown
  ended?: ((succeeded: boolean) => void)[]
}

export interface FailOptions {
  /** The required check that failed. */
  checkId?: string
  /** Used when the error's stack has no line of the user's. */
  location?: Location
}

/** Thrown by `test.skip()` to end the test where it stands. */
export class SkipSignal extends Error {}

/** The state of one try at one test. */
export class Attempt {
  readonly id = randomBytes(6).toString('hex')
  readonly startedAt = epochNow()
  readonly host: Host
  readonly test: TestIdentity
  readonly variant: Variant
  readonly retry: number
  readonly steps: StepLog
  readonly diagnostics: Diagnostics
  readonly output = new Output()
  readonly failures: Failure[] = []
  readonly cleanupFailures: Failure[] = []
  readonly annotations: { type: string; description?: string }[] = []
  /** From `cleanup.add`. They run before fixtures are torn down, the newest first. */
  readonly removals: Chore[] = []
  /** From extensions. They run after fixtures are torn down, the newest first. */
  readonly undos: Chore[] = []
  /** The browser contexts to close when the attempt ends. */
  readonly contexts = new Set<Session>()
  /** The pages that its commands used, the most recent last. */
  readonly pages = new Set<Tab>()
  /** The options in force for the running test or hook. */
  contextOptions: () => Promise<ContextOptions> = async () => ({})
  assertionCount = 0
  /** An assertion that failed and was caught proves nothing. */
  passedAssertions = 0
  /** The failures of the test's own function. `test.fail` can excuse no others. */
  readonly bodyFailures = new Set<Failure>()
  inBody = false
  /** Whether one of its commands was given a secret's handle. */
  usedSecret = false
  /** Set once its outcome is final. */
  hasEnded = false
  skipReason: string | undefined
  expectsFailure = false
  /** The required check behind the first failure. */
  checkId: string | undefined
  readonly #seen = new WeakSet<object>()

  constructor(host: Host, test: TestIdentity, variant: Variant, retry: number) {
    this.host = host
    this.test = test
    this.variant = variant
    this.retry = retry
    this.steps = new StepLog(host, this.id)
    this.diagnostics = new Diagnostics(this)
  }

  /** Its own variant, then those of the apps that its test declared. */
  get variants(): Variant[] {
    return [
      this.variant,
      ...Object.keys(this.test.variant ?? {}).flatMap((name) => this.variant.apps?.[name] ?? []),
    ]
  }

  /** Fails the attempt, even if the test catches the error. The same error counts once. */
  fail(error: unknown, options: FailOptions = {}): void {
    if (error instanceof SkipSignal) return
    if (typeof error === 'object' && error !== null) {
      if (this.#seen.has(error)) return
      this.#seen.add(error)
    }
    const failure = this.host.sources.failureOf(error, options.location ?? this.test.location)
    if (failure.class === 'session_lost' && this.failures.some(isAboutLostSession)) return
    if (this.inBody) this.bodyFailures.add(failure)
    if (unexcused(this).length === 0) this.checkId = options.checkId
    ;(failure.class === 'cleanup_failed' ? this.cleanupFailures : this.failures).push(failure)
  }

  record(records: Records): void {
    this.host.emit({ type: 'attempt.recorded', attemptId: this.id, records })
  }

  /** Stores content in the run folder and gives its path there. Text is masked. */
  save(content: string | Uint8Array, extension: string): string {
    const masked = typeof content === 'string' ? this.host.secrets.mask(content) : content
    try {
      return saveArtifact(this.host.runDir, masked, extension)
    } catch (cause) {
      const error = new ProofrunError('reporting_failed', `Evidence could not be saved: ${messageOf(cause)}`)
      this.fail(error)
      throw error
    }
  }

  keep(evidence: Omit<Evidence, 'path'>, content: string | Uint8Array, extension: string): void {
    this.record({ evidence: [{ ...evidence, path: this.save(content, extension) }] })
  }
}

const isAboutLostSession = (failure: Failure): boolean =>
  failure.class === 'session_lost' || failure.class === 'outcome_unknown'

/** Gives an error a class and says whose it is, keeping its stack. */
export function blame(error: unknown, failureClass: FailureClass, subject: string): unknown {
  if (error instanceof SkipSignal || (isProofrunError(error) && error.failureClass === 'interrupted'))
    return error
  const blamed = new ProofrunError(failureClass, `${subject}: ${messageOf(error)}`)
  blamed.stack = (error as Error | null | undefined)?.stack
  return blamed
}
