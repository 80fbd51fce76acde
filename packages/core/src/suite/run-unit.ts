import { type Failure, isProblem, notRunOutcome, type Outcome } from '@proofrun/results'
import { Attempt } from '../attempt/attempt.ts'
import { endAttempt } from '../attempt/end.ts'
import { mayRetry, outcomeOfAttempt } from '../attempt/outcome.ts'
import { runTest } from '../attempt/run-test.ts'
import { Instances } from '../fixtures/instances.ts'
import type { Host } from '../host.ts'
import { type Entry, skipReasonOf } from './plan.ts'
import type { SharedState } from './shared-state.ts'
import { type Group, groupsOf } from './tree.ts'

/** What is run and retried as a whole: one test, or the tests of a serial group. */
export interface Unit {
  entries: Entry[]
  serial: Group | undefined
  shared: SharedState
  /** Called once the unit will run no more. Gives the groups that it was the last to need. */
  release(): Set<Group>
}

/** Runs a unit with its retries. An entry that was never reached, because the run stopped, has no outcome. */
export async function runUnit(host: Host, unit: Unit): Promise<Map<Entry, Outcome>> {
  const names = unit.entries
    .filter((entry) => skipReasonOf(entry) === undefined)
    .flatMap(({ test }) => [...groupsOf(test), test].flatMap(({ options }) => options.lock ?? []))
  const releases: (() => void)[] = []
  try {
    // Everyone takes them in one order, so no two wait for each other.
    for (const name of new Set(names.toSorted()))
      releases.push(await host.locks.acquire(`test ${name}`, host.stopSignal))
    return await runRounds(host, unit)
  } catch (error) {
    if (error === host.stopSignal.reason) return new Map()
    throw error
  } finally {
    for (const release of releases) release()
  }
}

async function runRounds(host: Host, unit: Unit): Promise<Map<Entry, Outcome>> {
  const outcomes = new Map<Entry, Outcome>()
  const runnable = unit.entries.filter((entry) => skipReasonOf(entry) === undefined)
  for (const entry of unit.entries) {
    if (runnable.includes(entry)) continue
    const attempt = begin(host, entry, 0)
    attempt.skipReason = skipReasonOf(entry)
    outcomes.set(entry, await endAttempt(attempt, outcomeOfAttempt(attempt)))
  }

  rounds: for (let retry = 0; ; retry++) {
    for (const [index, entry] of runnable.entries()) {
      if (host.stopSignal.aborted) return outcomes
      const attempt = begin(host, entry, retry)
      const blocked = await runEntry(attempt, entry, unit.shared)
      const again = !blocked && retry < (entry.options.retries ?? host.retries) && mayRetry(attempt)
      const over = index === runnable.length - 1 || isProblem((blocked ?? outcomeOfAttempt(attempt)).status)

      const released = over && !again ? unit.release() : undefined
      const restarts = (group: Group): boolean => again && [...groupsOf(group), group].includes(unit.serial!)
      const isLeft = (group: Group): boolean =>
        groupsOf(group).includes(unit.serial!) &&
        !runnable.slice(index + 1).some(({ test }) => groupsOf(test).includes(group))
      await unit.shared.close((group) => released?.has(group) ?? (restarts(group) || isLeft(group)), attempt)

      const cleanup = attempt.cleanupFailures.length > 0 && { cleanupFailures: attempt.cleanupFailures }
      const reached = blocked ? { ...blocked, ...cleanup } : outcomeOfAttempt(attempt)
      const outcome = await endAttempt(attempt, reached, { isLast: released?.has(groupsOf(entry.test)[0]!) })
      outcomes.set(entry, outcome)
      // A write that the gate stopped as the pages closed rules out the retry that was planned.
      if (again && !attempt.failures.some((failure) => failure.class === 'usage')) continue rounds
      if (again) unit.release()
      if (!over) continue
      for (const later of runnable.slice(index + 1)) {
        const cause = blocked ?? notRunOutcome(brokenSeries(entry, outcome.failure!))
        outcomes.set(later, await endAttempt(begin(host, later, retry), cause))
      }
      break
    }
    return outcomes
  }
}

function brokenSeries({ identity }: Entry, { class: failureClass }: Failure): Failure {
  const message = `Not run, because "${identity.name}" did not pass earlier in its serial group.`
  return { class: failureClass, message, location: identity.location }
}

function begin(host: Host, entry: Entry, retry: number): Attempt {
  const attempt = new Attempt(host, entry.identity, entry.variant, retry)
  attempt.annotations.push(
    ...(entry.options.annotation ?? []),
    ...entry.marks.map(({ type, reason }) => ({
      type,
      ...(reason !== undefined && { description: reason }),
    })),
  )
  host.emit({ type: 'attempt.started', attemptId: attempt.id, testId: entry.identity.testId })
  return attempt
}

/** Gives an outcome only when an extension or a `beforeAll` kept the test from starting. */
async function runEntry(attempt: Attempt, entry: Entry, shared: SharedState): Promise<Outcome | undefined> {
  const { test, options, marks } = entry
  const groups = groupsOf(test)
  const timeoutMs = options.timeout ?? attempt.host.timeouts.test
  for (const extension of attempt.host.extensions) {
    const refusal = await extension.admit?.(attempt)
    if (refusal) return notRunOutcome(refusal)
  }
  const obstacle = await shared.open(groups, attempt, timeoutMs)
  if (obstacle && 'failure' in obstacle) {
    // A hook fails when the gate stops its write, and that is the cause to name.
    return attempt.failures[0]?.class === 'usage'
      ? outcomeOfAttempt(attempt)
      : notRunOutcome(obstacle.failure)
  }
  attempt.skipReason = obstacle?.skipReason
  if (obstacle) return undefined

  attempt.expectsFailure = marks.some(({ type }) => type === 'fail')
  const instances = new Instances()
  try {
    await runTest(attempt, {
      body: test.body,
      timeoutMs: timeoutMs * (marks.some(({ type }) => type === 'slow') ? 3 : 1),
      modifiers: groups.flatMap((group) => group.hooks.modifiers),
      beforeEach: groups.flatMap((group) => group.hooks.beforeEach),
      afterEach: groups.toReversed().flatMap((group) => group.hooks.afterEach),
      resolver: shared.resolver(test.fixtures, test.parent, instances),
      instances,
    })
  } catch (error) {
    attempt.fail(error)
  }
  return undefined
}
