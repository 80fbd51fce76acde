import { type Failure, usageError } from '@proofrun/results'
import { type Attempt, blame, SkipSignal } from '../attempt/attempt.ts'
import { Part } from '../attempt/part.ts'
import { callHook, tearDownFixtures } from '../attempt/run-test.ts'
import { inHookStep, runTeardown } from '../attempt/stages.ts'
import { CONTEXT_OPTION_NAMES } from '../browser/context-options.ts'
import { builtInFixtures } from '../fixtures/built-in.ts'
import { type Declaration, resolveFixtures } from '../fixtures/definitions.ts'
import { FixtureResolver, Instances } from '../fixtures/instances.ts'
import { destructuredNames } from '../fixtures/parameters.ts'
import type { Host, Variant } from '../host.ts'
import { type Group, groupsOf, type Hook } from './tree.ts'

/** Why a group's tests cannot run. */
export type Obstacle = { failure: Failure } | { skipReason: string }

/** The values of option fixtures that the config and the profile give. */
export function configuredFor({ use }: Host, { baseURL, device }: Variant): Record<string, unknown> {
  return { ...use, ...device?.options, ...(baseURL !== undefined && { baseURL }) }
}

/** What the tests of one file share under one profile: `beforeAll` hooks and worker fixtures. */
export class SharedState {
  readonly #host: Host
  readonly #configured: Record<string, unknown>
  readonly #builtIn: Declaration[]
  readonly #workerFixtures = new Instances()
  readonly #opened = new Map<Group, Promise<Obstacle | undefined>>()

  constructor(host: Host, variant: Variant) {
    this.#host = host
    this.#configured = configuredFor(host, variant)
    this.#builtIn = builtInFixtures(host)
  }

  /** The fixtures for code inside `group`. `instances` holds those that last for one test. */
  resolver(declared: Declaration[], group: Group, instances: Instances): FixtureResolver {
    const used = [...groupsOf(group), group].flatMap((each) => each.uses)
    const fixtures = resolveFixtures([...this.#builtIn, ...declared], this.#configured, used)
    return new FixtureResolver(fixtures, { test: instances, worker: this.#workerFixtures })
  }

  /** Runs the `beforeAll` hooks that these groups still lack, as steps of `attempt`. */
  async open(groups: Group[], attempt: Attempt, timeoutMs: number): Promise<Obstacle | undefined> {
    for (const group of groups) {
      if (!this.#opened.has(group)) this.#opened.set(group, this.#beforeAll(group, attempt, timeoutMs))
      const obstacle = await this.#opened.get(group)
      if (obstacle) return obstacle
    }
    return undefined
  }

  /** Runs the `afterAll` hooks of the open groups that are `done`, innermost first. */
  async close(done: (group: Group) => boolean, attempt: Attempt): Promise<void> {
    const groups = [...this.#opened.keys()].filter(done).toReversed()
    for (const group of groups) this.#opened.delete(group)
    for (const group of groups) {
      for (const hook of group.hooks.afterAll) {
        const instances = new Instances()
        await runTeardown(attempt, hook, () => this.#call(hook, group, instances, attempt))
        await tearDownFixtures(attempt, instances)
      }
      if (!group.parent) await this.#workerFixtures.tearDown(attempt)
    }
  }

  async #beforeAll(group: Group, attempt: Attempt, timeoutMs: number): Promise<Obstacle | undefined> {
    for (const hook of group.hooks.beforeAll) {
      const instances = new Instances()
      const part = new Part(attempt, { name: 'It', timeoutMs, setting: 'timeouts.test' })
      const work = (): Promise<void> => inHookStep(hook, () => this.#call(hook, group, instances, attempt))
      const errors = await part.run(work, { shared: true })
      await tearDownFixtures(attempt, instances)
      if (errors[0] instanceof SkipSignal) return { skipReason: attempt.skipReason! }
      if (errors.length > 0) {
        const error = blame(errors[0], 'setup_failed', `${hook.title} failed`)
        return { failure: this.#host.sources.failureOf(error, hook.location) }
      }
    }
    return undefined
  }

  async #call(hook: Hook, group: Group, instances: Instances, attempt: Attempt): Promise<void> {
    const perTest = destructuredNames(hook.run)?.find((name) => name === 'page' || name === 'context')
    if (perTest) {
      throw usageError(
        `"${perTest}" belongs to one test, so ${hook.title} cannot use it. Take \`browser\` and call browser.newPage(), or use beforeEach.`,
      )
    }
    const resolver = this.resolver(hook.fixtures, group, instances)
    attempt.contextOptions = () => resolver.valuesOf(CONTEXT_OPTION_NAMES)
    await resolver.setUpAutomatic('worker')
    await callHook(hook, resolver, attempt)
  }
}
