import type { Outcome, TestIdentity } from '@proofrun/results'
import { Attempt, SkipSignal } from '../attempt/attempt.ts'
import { endAttempt } from '../attempt/end.ts'
import { outcomeOfAttempt } from '../attempt/outcome.ts'
import { Part } from '../attempt/part.ts'
import { tearDownFixtures } from '../attempt/run-test.ts'
import { CONTEXT_OPTION_NAMES } from '../browser/context-options.ts'
import { captureEvidence } from '../browser/evidence.ts'
import { builtInFixtures } from '../fixtures/built-in.ts'
import { resolveFixtures } from '../fixtures/definitions.ts'
import { FixtureResolver, Instances } from '../fixtures/instances.ts'
import { configuredFor } from './shared-state.ts'

/** Work that an extension does for the tests, such as signing in. */
export interface Setup {
  identity: TestIdentity
  /** The start of a sentence about its failure: "Signing in". */
  name: string
  /** The built-in fixtures that `run` gets. */
  needs: string[]
  run(fixtures: Record<string, unknown>, attempt: Attempt): Promise<void>
}

/**
 * Runs set-up under the profile of the attempt that needs it. It gets an entry of its own in the result, with
 * steps and evidence, but it is no test: it needs no assertion, has no hooks or checks, and is never retried.
 */
export async function runSetup(
  { host, variant }: Pick<Attempt, 'host' | 'variant'>,
  setup: Setup,
): Promise<Outcome> {
  const identity = { ...setup.identity, target: variant.target, setup: true }
  const attempt = new Attempt(host, identity, variant, 0)
  host.emit({ type: 'attempt.started', attemptId: attempt.id, testId: identity.testId, setup: identity })

  const instances = new Instances()
  const fixtures = resolveFixtures(builtInFixtures(host), configuredFor(host, variant), [])
  const resolver = new FixtureResolver(fixtures, { test: instances, worker: instances })
  attempt.contextOptions = () => resolver.valuesOf(CONTEXT_OPTION_NAMES)
  const part = new Part(attempt, { name: 'It', timeoutMs: host.timeouts.test, setting: 'timeouts.test' })
  const subject = `${setup.name} failed`
  for (const error of await part.run(async () => setup.run(await resolver.valuesOf(setup.needs), attempt)))
    attempt.fail(error instanceof SkipSignal ? new Error('It cannot be skipped.') : error)
  // Whatever went wrong, it is no finding about the app, and so must not read as a failed test.
  for (const failure of attempt.failures.filter((each) => each.class !== 'interrupted'))
    Object.assign(failure, { class: 'setup_failed', message: `${subject}: ${failure.message}` })
  if (attempt.failures.length > 0) await captureEvidence(attempt)
  await tearDownFixtures(attempt, instances)
  return endAttempt(attempt, outcomeOfAttempt(attempt))
}
