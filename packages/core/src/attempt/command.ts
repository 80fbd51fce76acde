import { stripVTControlCharacters } from 'node:util'
import { isProofrunError, type Step } from '@proofrun/results'
import { type CallSite, captureCallSite } from '../source/sources.ts'
import type { Attempt, FailOptions } from './attempt.ts'
import { currentScope, inScope, type Scope } from './scope.ts'

export interface CommandSpec {
  kind: Step['kind']
  title: string
  /** The command runs the user's code, whose own calls are steps inside it. */
  nests?: boolean
  /** The calls inside it are our own, so they are placed at its line. */
  lendsSite?: boolean
  /** Whether it counts as an assertion. By default an `assertion` does and nothing else. */
  asserts?: boolean
  /** It is called for its result alone, so not asking for that is a forgotten `await`. */
  pure?: boolean
}

const MUST_AWAIT = new Set<Step['kind']>(['action', 'assertion', 'ai', 'step'])
const placed = new WeakSet<object>()

/** Makes one of our errors point at the user's call. The innermost call wins. */
export function placeError<Thrown extends Error>(error: Thrown, site: CallSite): Thrown {
  if (placed.has(error)) return error
  placed.add(error)
  error.stack = `${error.name}: ${error.message}${site.stack?.replace(/^.*/, '') ?? ''}`
  return error
}

/** One call of the user's, from its start to its end. It is a step of the attempt. */
export class Call {
  readonly site: CallSite
  readonly title: string
  readonly scope: Scope
  readonly attempt: Attempt
  readonly signal: AbortSignal
  readonly step: number | undefined
  readonly mustAwait: boolean
  readonly pure: boolean
  readonly #asserts: boolean
  /** What the step typed, expected or received. */
  readonly variables: Record<string, string> = {}
  state: 'running' | 'passed' | 'failed' = 'running'
  observed = false
  settled: Promise<unknown> | undefined
  /** What the call has seen so far, for a timeout that cuts it short. */
  progress: (() => string) | undefined
  /** What it turned out to have done when it was cut short. */
  aftermath: Error | undefined

  constructor({ kind, title, asserts = kind === 'assertion', pure = false }: CommandSpec) {
    const scope = currentScope(title)
    this.site = scope.site ?? captureCallSite()
    this.title = title
    this.scope = scope
    this.attempt = scope.part.attempt
    this.signal = scope.signal ?? scope.part.signal
    this.mustAwait = MUST_AWAIT.has(kind)
    this.pure = pure
    this.#asserts = asserts && !!scope.body && !scope.quiet
    if (scope.quiet || this.signal.aborted) return
    if (this.#asserts) this.attempt.assertionCount++
    this.step = this.attempt.steps.start({ kind, title, parent: scope.step }, this.site)
  }

  /** The scope for the call's own work. */
  inner(nests: boolean | undefined): Scope {
    return { ...this.scope, step: this.step ?? this.scope.step, quiet: this.scope.quiet === true || !nests }
  }

  pass(): void {
    // A soft assertion fails its step and then returns.
    if (this.state !== 'running') return
    this.state = 'passed'
    if (this.#asserts) this.attempt.passedAssertions++
    this.attempt.steps.end(this.step, 'passed', this.variables)
  }

  /** Returns the error, ready to throw. */
  fail(error: unknown): unknown {
    this.state = 'failed'
    this.attempt.steps.end(this.step, 'failed', this.variables)
    if (!isProofrunError(error) || error === this.signal.reason) return error
    error.message = this.attempt.host.secrets.mask(stripVTControlCharacters(error.message))
    Object.assign(error.details, this.attempt.host.secrets.maskData(error.details))
    return this.place(error)
  }

  place<Thrown extends Error>(error: Thrown): Thrown {
    const { target } = this.attempt.variant
    if (
      target !== undefined &&
      !placed.has(error) &&
      isProofrunError(error) &&
      error.failureClass === 'unsupported'
    )
      error.message += `\nThe test's target is "${target}".`
    return placeError(error, this.site)
  }

  /** Fails the test even if it catches the error. Returns the error, ready to throw. */
  failTest(error: unknown, options?: FailOptions): unknown {
    this.attempt.fail(isProofrunError(error) ? this.place(error) : error, options)
    return error
  }
}

/** A promise that knows whether anyone asked for its result. `await` calls `then` on a subclass. */
class Watched<Value> extends Promise<Value> {
  static override get [Symbol.species](): PromiseConstructor {
    return Promise
  }

  onObserved: (() => void) | undefined

  // oxlint-disable-next-line unicorn/no-thenable -- it is a promise
  override then<Good = Value, Bad = never>(
    onValue?: ((value: Value) => Good | PromiseLike<Good>) | null,
    onError?: ((error: unknown) => Bad | PromiseLike<Bad>) | null,
  ): Promise<Good | Bad> {
    this.onObserved?.()
    return super.then(onValue, onError)
  }
}

/** Runs `work` as a recorded step, and notices if the user forgets to await it. */
export function command<Value>(
  spec: CommandSpec,
  work: (call: Call) => Value | Promise<Value>,
): Promise<Value> {
  const call = new Call(spec)
  const start = async (): Promise<Value> => {
    call.signal.throwIfAborted()
    return work(call)
  }
  return follow(
    call,
    inScope({ ...call.inner(spec.nests), ...(spec.lendsSite && { site: call.site }) }, start),
  )
}

/** Ends a call when its work does. */
export function follow<Value>(call: Call, work: Promise<Value>): Promise<Value> {
  const result = work.then(
    (value) => {
      call.pass()
      return value
    },
    (error: unknown) => {
      throw call.fail(error)
    },
  )
  if (call.scope.quiet || call.scope.background) return result

  const { calls } = call.scope.part
  const release = (): void => {
    if (
      call.state !== 'running' &&
      (call.observed || (call.state === 'passed' && !call.mustAwait && !call.pure))
    )
      calls.delete(call)
  }
  const watched = new Watched<Value>((resolve, reject) => void result.then(resolve, reject))
  // The part reports a forgotten failure at its line, which says more than an unhandled rejection.
  call.settled = watched.then(release, release)
  watched.onObserved = () => {
    call.observed = true
    release()
  }
  calls.add(call)
  return watched
}
