import { combineFailures, type Failure, failuresOf, type Outcome, usageError } from '@proofrun/results'
import { Attempt } from '../attempt/attempt.ts'
import { closeContexts } from '../browser/session.ts'
import { forgetCustomMatchers } from '../expect/expect.ts'
import type { Host, Variant } from '../host.ts'
import type { Runner, RunnerTest, RunnerVerdict } from '../ports/runner.ts'
import { Collector, setLoading } from './collector.ts'
import { entriesOf, type Entry } from './plan.ts'
import { Schedule } from './schedule.ts'
import { focusedIn, type Group, isGroup, type TestCase, testsIn } from './tree.ts'

/**
 * One test file in a worker. An adapter creates it, loads the file, calls `register` and `plan`, lets
 * the runner run the tests, and calls `end` whatever happened.
 */
export class TestFile {
  readonly #host: Host
  readonly #file: string
  readonly #collector: Collector
  readonly #entries = new Map<RunnerTest, Entry>()
  #schedule: Schedule | undefined

  /** `file` is relative to the project root. */
  constructor(host: Host, file: string) {
    this.#host = host
    this.#file = file
    this.#collector = new Collector(host, file)
    forgetCustomMatchers()
    setLoading(this.#collector)
  }

  /** Declares the loaded file's tests to the runner, one profile after another. */
  register(runner: Runner): void {
    setLoading(undefined)
    const { root } = this.#collector
    if (testsIn(root).length === 0)
      throw usageError(
        `This file declares no test. Import test from 'proofrun' and call it, or rename the file.`,
      )
    const byTest = new Map<TestCase, Map<Variant, RunnerTest>>()
    for (const entry of entriesOf(this.#host, root)) {
      const run = async (): Promise<RunnerVerdict> =>
        this.#host.secrets.maskData(verdictOf(await this.#schedule?.outcomeOf(entry)))
      const test = {
        title: entry.title,
        location: entry.test.location,
        selected: entry.wanted && entry.focused,
        run,
      }
      this.#entries.set(test, entry)
      if (!byTest.has(entry.test)) byTest.set(entry.test, new Map())
      byTest.get(entry.test)!.set(entry.variant, test)
    }
    const declare = (node: Group | TestCase, variant: Variant): void => {
      if (!isGroup(node)) return runner.test(byTest.get(node)!.get(variant)!)
      const inside = (): void => node.children.forEach((child) => declare(child, variant))
      if (node.title === undefined) inside()
      else if (testsIn(node).length > 0)
        runner.describe(this.#host.secrets.mask(node.title), node.location, inside)
    }
    for (const variant of this.#host.variants) declare(root, variant)
  }

  /** Records which tests will run. `kept` applies the runner's own filters, such as `-t`. */
  plan(kept: (test: RunnerTest) => boolean): void {
    const planned = [...this.#entries].flatMap(([test, entry]) =>
      test.selected && kept(test) ? [entry] : [],
    )
    this.#schedule = new Schedule(this.#host, planned)
    this.#host.emit({
      type: 'file.planned',
      file: this.#file,
      tests: planned.map((entry) => entry.identity),
      collected: [...this.#entries.values()].filter((entry) => entry.wanted).length,
      only: focusedIn(this.#collector.root).map((node) => node.location),
    })
  }

  /** Records an error that kept the file from loading, and gives it as a failure. */
  failToLoad(error: unknown): Failure {
    setLoading(undefined)
    const failure = this.#host.sources.failureOf(error)
    failure.class = 'collection_failed'
    this.#host.emit({ type: 'file.failed', file: this.#file, failure })
    return failure
  }

  /** Finishes what a stop or a bail left open. */
  async end(): Promise<void> {
    setLoading(undefined)
    await this.#schedule?.idle()
    for (const { entry, shared, ends } of this.#schedule?.closers() ?? []) {
      // The log has no start for this attempt, so its steps belong to no test.
      const attempt = new Attempt(this.#host, entry.identity, entry.variant, 0)
      await shared.close(ends, attempt)
      await closeContexts(attempt.contexts)
      const failure = combineFailures([...attempt.failures, ...attempt.cleanupFailures])
      if (failure) this.#host.emit({ type: 'file.failed', file: this.#file, failure })
    }
    await Promise.all(this.#host.pools.map((pool) => closeContexts(pool.sharedContexts)))
  }
}

function verdictOf(outcome: Outcome | undefined): RunnerVerdict {
  if (!outcome) return { status: 'skipped', reason: 'The run was stopped.' }
  if (outcome.status === 'passed') return { status: 'passed' }
  if (outcome.status === 'skipped') return { status: 'skipped', reason: outcome.skipReason ?? '' }
  const failure = combineFailures(failuresOf(outcome))!
  const blameless = outcome.status === 'not_run' && failure.class !== 'setup_failed'
  return blameless ? { status: 'skipped', reason: failure.message } : { status: 'failed', failure }
}
