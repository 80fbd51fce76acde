import { AsyncLocalStorage } from 'node:async_hooks'
import { usageError } from '@proofrun/results'
import type { CallSite } from '../source/sources.ts'
import type { Part } from './part.ts'

/** Where running code belongs. It follows `await`, so tests that overlap never see each other's. */
export interface Scope {
  part: Part
  /** Ends the commands of one stretch, such as a try of `toPass`, before the part does. */
  signal?: AbortSignal
  /** The index of the enclosing step. */
  step?: number
  /** The user's call that commands here are made for. */
  site?: CallSite
  /** In the test's own function, where assertions count. */
  body?: boolean
  /** In a listener or route handler, which nobody can await. */
  background?: boolean
  /** Inside one of our own commands, whose inner calls are not steps. */
  quiet?: boolean
  /** In `beforeAll` or a worker fixture, whose browser contexts outlive the attempt. */
  shared?: boolean
}

const storage = new AsyncLocalStorage<Scope>()

export function inScope<Value>(scope: Scope, work: () => Value): Value {
  return storage.run(scope, work)
}

/** For what outlives a test, such as the browser: its callbacks must not inherit that test's scope. */
export function outsideScope<Value>(work: () => Value): Value {
  return storage.exit(work)
}

export function findScope(): Scope | undefined {
  return storage.getStore()
}

export function currentScope(what: string): Scope {
  const scope = storage.getStore()
  if (scope) return scope
  throw usageError(`${what} works only while a test, hook or fixture is running.`)
}
