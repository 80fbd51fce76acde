import { ProofrunError } from '@proofrun/results'
import { CONTEXT_OPTION_NAMES } from '../browser/context-options.ts'
import { captureEvidence } from '../browser/evidence.ts'
import { lossBehind } from '../browser/loss.ts'
import type { FixtureResolver, Instances } from '../fixtures/instances.ts'
import type { Hook, TestFunction } from '../suite/tree.ts'
import { now } from '../timers.ts'
import { type Attempt, blame, type Chore } from './attempt.ts'
import { unexcused } from './outcome.ts'
import { Part } from './part.ts'
import { currentScope, inScope } from './scope.ts'
import { inHookStep, runTeardown } from './stages.ts'
import { testInfoOf } from './test-info.ts'

export interface TestScript {
  body: TestFunction
  timeoutMs: number
  /** `test.skip(callback)` and its kin. They run before any other hook or automatic fixture. */
  modifiers: Hook[]
  beforeEach: Hook[]
  afterEach: Hook[]
  resolver: FixtureResolver
  instances: Instances
}

export async function callHook(hook: Hook, resolver: FixtureResolver, attempt: Attempt): Promise<void> {
  const result = await hook.run(await resolver.argumentFor(hook.run), testInfoOf(attempt))
  if (hook.modifier) testInfoOf(attempt)[hook.modifier.type](result, hook.modifier.reason)
}

/** Runs one test from its first fixture to its last clean-up. What happened is left in `attempt`. */
export async function runTest(attempt: Attempt, script: TestScript): Promise<void> {
  attempt.contextOptions = () => script.resolver.valuesOf(CONTEXT_OPTION_NAMES)
  const began = await runBody(attempt, script)
  if (unexcused(attempt).length === 0 && attempt.skipReason === undefined) await verify(attempt)

  const failedBefore = unexcused(attempt).length > 0
  if (failedBefore) await captureEvidence(attempt)
  for (const extension of attempt.host.extensions) await extension.observe?.(attempt).catch(() => {})
  for (const hook of began ? script.afterEach : []) {
    await runTeardown(attempt, hook, () => callHook(hook, script.resolver, attempt))
  }
  await runChores(attempt, attempt.removals)
  if (!failedBefore && unexcused(attempt).length + attempt.cleanupFailures.length > 0)
    await captureEvidence(attempt)
  await tearDownFixtures(attempt, script.instances)
  await explainFailure(attempt)
}

async function explainFailure(attempt: Attempt): Promise<void> {
  const [failure] = unexcused(attempt)
  if (!failure) return
  for (const extension of attempt.host.extensions) {
    // The failure stands without an explanation.
    const note = await extension.explain?.(failure, attempt).catch(() => undefined)
    if (note) failure.message = `${note}\n\n${failure.message}`
  }
}

export async function tearDownFixtures(attempt: Attempt, instances: Instances): Promise<void> {
  await instances.tearDown(attempt)
  await runChores(attempt, attempt.removals)
  await runChores(attempt, attempt.undos)
}

/** Gives whether it got as far as the hooks, so that `afterEach` has something to follow. */
async function runBody(attempt: Attempt, script: TestScript): Promise<boolean> {
  const { resolver, body, timeoutMs } = script
  let began = false
  const part = new Part(attempt, { name: 'The test', timeoutMs, setting: 'timeouts.test' })
  const errors = await part.run(async () => {
    for (const hook of script.modifiers) await callHook(hook, resolver, attempt)
    for (const extension of attempt.host.extensions) {
      await extension.before?.(attempt).catch((error: unknown) => {
        throw blame(error, 'setup_failed', 'Set-up failed')
      })
    }
    await resolver.setUpAutomatic('worker')
    await resolver.setUpAutomatic('test')
    began = true
    for (const hook of script.beforeEach) await inHookStep(hook, () => callHook(hook, resolver, attempt))
    const argument = await resolver.argumentFor(body)
    // A hook that outlived the time limit must not go on to start the test.
    part.signal.throwIfAborted()
    attempt.inBody = true
    await inScope({ ...currentScope('A test'), body: true }, () => body(argument, testInfoOf(attempt)))
  })
  const loss = await lossBehind(errors, attempt)
  for (const error of loss ? [loss, ...errors] : errors) attempt.fail(error)
  attempt.inBody = false
  return began
}

/** What a test must still satisfy after its own code raised no objection. */
async function verify(attempt: Attempt): Promise<void> {
  const { host, test } = attempt
  const fail = (...args: ConstructorParameters<typeof ProofrunError>): void =>
    attempt.fail(new ProofrunError(...args), { location: test.location })

  if (attempt.passedAssertions === 0 && host.requireAssertions && attempt.failures.length === 0) {
    fail(
      'no_assertions',
      attempt.assertionCount > 0
        ? 'Every assertion of the test failed and was caught, so it proves nothing.\nLet the error through, or assert what you expect with `.not`.'
        : "The test ended without an assertion, so it proves nothing.\nAdd an `expect` from 'proofrun' or an `ai.check` to its body (the runner's own `expect` and those in hooks do not count), or set `requireAssertions: false`.",
    )
  } else if (attempt.expectsFailure && attempt.failures.length === 0) {
    attempt.expectsFailure = false
    fail(
      'check_failed',
      'The test is marked with test.fail, but none of its assertions failed. Remove the mark.',
    )
  }
  for (const extension of host.extensions) {
    if (!extension.verify || unexcused(attempt).length > 0) continue
    // Each check has its own limit, and none of the user's code runs here.
    const part = new Part(attempt, { name: 'A required check', timeoutMs: 0, setting: '' })
    for (const error of await part.run(() => extension.verify?.(attempt))) attempt.fail(error)
  }
}

async function runChores(attempt: Attempt, chores: Chore[]): Promise<void> {
  for (let chore; (chore = chores.pop());) {
    const startedAt = now()
    const passed = await runTeardown(attempt, { title: `Clean-up "${chore.label}"` }, chore.run)
    const durationMs = Math.round(now() - startedAt)
    for (const tell of chore.ended ?? []) tell(passed)
    attempt.record({ cleanups: [{ id: chore.label, status: passed ? 'passed' : 'failed', durationMs }] })
  }
}
