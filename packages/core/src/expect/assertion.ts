import { types } from 'node:util'
import { isProofrunError, ProofrunError, usageError } from '@proofrun/results'
import { Call, command, follow } from '../attempt/command.ts'
import { currentScope, findScope, inScope } from '../attempt/scope.ts'
import { omissionsOf } from '../browser/omissions.ts'
import { requireRole } from '../browser/roles.ts'
import { targetOf } from '../browser/target.ts'
import type { APIResponse } from '../browser/types/network.ts'
import { requireOptions, showGiven } from '../options.ts'
import { showArguments } from '../show.ts'
import { suggest } from '../suggest.ts'
import { type Check, LOCATOR_CHECKS, PAGE_CHECKS } from './checks.ts'
import { optionsOfMatcher, requireValue } from './mistakes.ts'
import { assertOnPage } from './on-page.ts'
import { assertOk } from './response.ts'
import { retry, type RetryOptions } from './retry.ts'
import { assertValue, type CustomMatcher, type Modifiers, VALUE_MATCHERS } from './values.ts'

/** Everything that was said before the matcher's name. */
export interface Assertion extends Modifiers {
  subject: unknown
  message?: string
  soft?: boolean
  timeout?: number
  poll?: RetryOptions
  custom: ReadonlyMap<string, CustomMatcher>
}

type Work = (call: Call) => unknown
type Checks = Record<string, ((...args: unknown[]) => Check | Promise<Check>) | undefined>

function titleOf(
  { subject, soft, poll, promise, negated }: Assertion,
  name: string,
  args: unknown[],
): string {
  const start = `expect${soft ? '.soft' : ''}${poll ? '.poll' : ''}(${targetOf(subject)?.label ?? (typeof subject === 'function' ? '…' : 'value')})`
  const shown = name === 'toMatchAriaSnapshot' ? '…' : showArguments(args)
  return [start, promise, negated && 'not', `${name}(${shown.length > 300 ? '…' : shown})`]
    .filter(Boolean)
    .join('.')
}

/** Runs one matcher as a recorded step. */
export function runAssertion(assertion: Assertion, name: string, args: unknown[]): unknown {
  const { subject, message, soft, poll, custom } = assertion
  const onValue = !poll && (custom.has(name) || VALUE_MATCHERS.has(name))
  if (onValue && !findScope()) return valueWork(assertion, name, args, 0)(subject)

  // The few matchers of values that take a locator prove nothing about the page.
  const vacuous = !custom.has(name) && VALUE_MATCHERS.has(name) && !!targetOf(subject)?.steps
  // The assertions inside count by themselves.
  const retries = name === 'toPass' && !assertion.negated
  const spec = {
    kind: 'assertion' as const,
    title: titleOf(assertion, name, args),
    asserts: !vacuous && !retries,
  }
  const timeoutMs = assertion.timeout ?? currentScope(spec.title).part.attempt.host.timeouts.assertion
  const settle = (call: Call, error: unknown): void => {
    if (!isProofrunError(error) || error.failureClass !== 'check_failed') throw error
    if (message !== undefined) error.message = `${message}\n\n${error.message}`
    if (!soft) throw error
    call.attempt.fail(call.fail(error))
  }

  if (!onValue) {
    const work = asyncWork(assertion, name, args, timeoutMs)
    return command(spec, (call) => (async () => work(call))().catch((error: unknown) => settle(call, error)))
  }
  const call = new Call(spec)
  try {
    if (types.isPromise(subject) && !assertion.promise && !custom.has(name) && name !== 'toBeInstanceOf') {
      throw new ProofrunError(
        'not_awaited',
        `expect() was given a promise, so ${name} says nothing about its result. Put \`await\` inside: expect(await …).`,
      )
    }
    const result = inScope(call.inner(false), () => valueWork(assertion, name, args, timeoutMs)(subject)) as
      | Promise<void>
      | undefined
    if (result)
      return follow(
        call,
        result.catch((error: unknown) => settle(call, error)),
      )
    call.pass()
  } catch (error) {
    try {
      settle(call, error)
    } catch (thrown) {
      throw call.fail(thrown)
    }
  }
  return undefined
}

function valueWork(
  assertion: Assertion,
  name: string,
  args: unknown[],
  timeoutMs: number,
): (value: unknown) => unknown {
  const matcher = assertion.custom.get(name)
  return (value) => {
    if (matcher) return assertValue(value, 'proofrunCustom', [matcher, timeoutMs, args], assertion)
    // The library calls a function that comes before `.rejects`.
    requireValue(assertion.promise ? undefined : value, name, args)
    return assertValue(value, name, args, assertion)
  }
}

function asyncWork(assertion: Assertion, name: string, args: unknown[], timeoutMs: number): Work {
  const { subject, negated, poll, custom, promise } = assertion
  const fn = subject as () => unknown
  if (poll) {
    if (!custom.has(name) && !VALUE_MATCHERS.has(name))
      throw usageError(`expect.poll takes a matcher of values, and ${name} is none.`)
    const matches = valueWork(assertion, name, args, timeoutMs)
    return (call) => retry(call, { timeout: timeoutMs, ...poll }, async () => matches(await fn()))
  }
  if (promise) throw usageError(`${name} cannot follow .${promise}. Await the subject instead.`)
  if (name === 'toPass') {
    if (typeof subject !== 'function')
      throw usageError('toPass takes a function: expect(async () => {…}).toPass().')
    requireOptions(name, args[0], 'timeout intervals')
    return (call) =>
      retry(
        call,
        args[0] ?? {},
        negated
          ? () =>
              assertValue((async () => fn())(), 'toBeDefined', [], {
                negated: false,
                promise: 'rejects',
              }) as Promise<void>
          : async () => fn(),
      )
  }
  if (name === 'toBeOK') return () => assertOk(subject as APIResponse, negated)

  const { host } = currentScope(name).part.attempt
  const extended = host.extensions.find(({ matchers }) => matchers?.[name])?.matchers?.[name]
  if (extended) return (call) => extended({ subject, args, negated, timeoutMs }, call)

  const target = targetOf(subject)
  const build = ((target?.steps ? LOCATOR_CHECKS : PAGE_CHECKS) as Checks)[name]
  if (!target || !build)
    throw misuse(name, subject, [
      ...custom.keys(),
      ...host.extensions.flatMap(({ matchers }) => Object.keys(matchers ?? {})),
    ])

  const given = args.map((arg) => (typeof arg === 'object' ? host.secrets.reveal(arg) : arg))
  return async (call) => {
    const { timeout = timeoutMs } = optionsOfMatcher(name, given) ?? {}
    if (name === 'toHaveRole') requireRole(name, given[0], target.tab)
    return assertOnPage(target, await build(...given), call, { negated, timeoutMs: timeout })
  }
}

function misuse(name: string, subject: unknown, added: string[]): Error {
  omissionsOf('expect')
    .find((each) => each.name === name)
    ?.omitted()
  const takes = name in LOCATOR_CHECKS ? 'a Locator' : name in PAGE_CHECKS ? 'a Page' : undefined
  if (takes) return usageError(`${name} takes ${takes}, but got ${showGiven(subject)}.`)
  const names = [
    ...VALUE_MATCHERS,
    ...Object.keys({ ...LOCATOR_CHECKS, ...PAGE_CHECKS }),
    'toPass',
    'toBeOK',
    ...added,
  ]
  return usageError(`There is no matcher named "${name}".${suggest(name, names)}`)
}
