import { usageError } from '@proofrun/results'
import { findScope } from '../attempt/scope.ts'
import { requireOptions } from '../options.ts'
import { captureCallSite } from '../source/sources.ts'
import { type Assertion, runAssertion } from './assertion.ts'
import type { RetryOptions } from './retry.ts'
import { type CustomMatcher, library } from './values.ts'

type Settings = Pick<Assertion, 'message' | 'soft' | 'timeout'>
type Note = string | { message?: string }

const ASYMMETRIC = [
  'anything',
  'arrayContaining',
  'arrayOf',
  'closeTo',
  'objectContaining',
  'stringContaining',
  'stringMatching',
]
const PRIMITIVES = { String, Number, Boolean, BigInt, Symbol, Function, Object } as Record<string, unknown>

/** What `expect.extend` added while the current file loaded. Every `expect` of that file has them. */
const fileMatchers = new Map<string, CustomMatcher>()

export function forgetCustomMatchers(): void {
  fileMatchers.clear()
}

function matchersOf(assertion: Assertion, onMatch: () => void): unknown {
  const get = (_target: object, name: string | symbol): unknown => {
    if (typeof name === 'symbol' || name === 'then') return undefined
    if (name === 'not') return matchersOf({ ...assertion, negated: !assertion.negated }, onMatch)
    if (name === 'resolves' || name === 'rejects') return matchersOf({ ...assertion, promise: name }, onMatch)
    return (...args: unknown[]) => {
      onMatch()
      return runAssertion(assertion, name, args)
    }
  }
  return new Proxy({}, { get })
}

function asymmetric(source: () => object): Record<string, unknown> {
  return Object.fromEntries(
    ASYMMETRIC.map((name) => [
      name,
      (...args: unknown[]) => (source() as Record<string, (...args: unknown[]) => unknown>)[name]!(...args),
    ]),
  )
}

/** Builds an `expect` function. `Expect` is its public face. */
export function createExpect(
  settings: Settings = {},
  own: ReadonlyMap<string, CustomMatcher> = new Map(),
): unknown {
  const start = (subject: unknown, note: Note | undefined, more?: Partial<Assertion>): unknown => {
    const message = (typeof note === 'string' ? note : note?.message) ?? settings.message
    const custom = own.size > 0 ? new Map([...fileMatchers, ...own]) : fileMatchers
    const site = captureCallSite()
    const unmatched = findScope()?.part.unmatched.add(site)
    return matchersOf({ ...settings, subject, message, negated: false, custom, ...more }, () =>
      unmatched?.delete(site),
    )
  }
  const expect = Object.assign((subject: unknown, note?: Note) => start(subject, note), {
    ...asymmetric(library),
    not: asymmetric(() => library().not),
    // The library knows primitives by their constructors, and Jest gives test files their own.
    any: (type: { name: string; toString(): string }) =>
      library().any(String(type).includes('[native code]') ? (PRIMITIVES[type.name] ?? type) : type),
    poll(fn: unknown, options: string | (RetryOptions & { message?: string }) = {}) {
      if (typeof fn !== 'function') throw usageError('expect.poll takes a function that gives the value.')
      if (typeof options !== 'string') requireOptions('expect.poll', options, 'timeout intervals message')
      const { timeout, intervals } = typeof options === 'string' ? ({} as RetryOptions) : options
      return start(fn, options, { poll: { intervals, ...(timeout !== undefined && { timeout }) } })
    },
    configure(more: Settings) {
      requireOptions('expect.configure', more, 'timeout soft message')
      return createExpect({ ...settings, ...more }, own)
    },
    extend(matchers: Record<string, CustomMatcher>) {
      for (const [name, matcher] of Object.entries(matchers)) {
        if (typeof matcher !== 'function') throw usageError(`The matcher "${name}" must be a function.`)
        fileMatchers.set(name, matcher)
      }
      return createExpect(settings, new Map([...own, ...Object.entries(matchers)]))
    },
  })
  return Object.defineProperty(expect, 'soft', {
    get: () => createExpect({ ...settings, soft: true }, own),
    enumerable: true,
  })
}

/** An `expect` with the custom matchers of all the given ones. */
export function mergeExpects(): unknown {
  return createExpect()
}
