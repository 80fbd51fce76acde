import { format, inspect, type InspectOptions } from 'node:util'
import { plural, truncate } from '@proofrun/results'
import type { Secrets } from '../secrets/secrets.ts'
import { findScope } from './scope.ts'

const MESSAGE_LIMIT = 2000
const CHARACTER_LIMIT = 1_000_000
const METHODS = ['log', 'info', 'debug', 'warn', 'error'] as const
const LABELLED = ['group', 'groupCollapsed', 'dirxml'] as const

/** What one attempt's own code wrote with `console`. */
export class Output {
  readonly #messages: string[] = []
  #characters = 0
  #dropped = 0

  /** Keeps a message and gives it back, or gives undefined past the limit. */
  add(message: () => string): string | undefined {
    if (this.#messages.length >= MESSAGE_LIMIT || this.#characters >= CHARACTER_LIMIT) {
      this.#dropped++
      return undefined
    }
    const text = truncate(message(), CHARACTER_LIMIT)
    this.#characters += text.length
    this.#messages.push(text)
    return text
  }

  get text(): string {
    const note =
      this.#dropped > 0 ? [`[Output was capped: ${plural(this.#dropped, 'more message')} left out]`] : []
    return [...this.#messages, ...note].join('\n')
  }
}

/** Masks what tests write to this console and keeps it with their attempts. Returns the undo. */
export function captureOutput(target: Console, secrets: Secrets): () => void {
  const originals = Object.fromEntries(
    [...METHODS, ...LABELLED, 'dir', 'assert'].map((method) => [method, Reflect.get(target, method)]),
  ) as unknown as Console
  target.dir = (value: unknown, options?: InspectOptions) => target.log('%s', inspect(value, options))
  target.assert = (holds: unknown, ...args: unknown[]) =>
    originals.assert.call(target, holds, '%s', secrets.mask(format(...args)))
  for (const method of LABELLED)
    target[method] = (...args: unknown[]) =>
      originals[method].apply(target, args.length > 0 ? ['%s', secrets.mask(format(...args))] : [])
  for (const method of METHODS) {
    target[method] = (...args: unknown[]) => {
      const message = (): string => secrets.mask(format(...args))
      const output = findScope()?.part.attempt.output
      const text = output ? output.add(message) : message()
      if (text !== undefined) originals[method].call(target, '%s', text)
    }
  }
  return () => Object.assign(target, originals)
}
