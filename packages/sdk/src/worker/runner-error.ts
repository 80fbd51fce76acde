import path from 'node:path'
import type { Frame } from '@proofrun/core'
import { type Failure, printable, splitFailure, usageError } from '@proofrun/results'

/** Proofrun would not know of such a test, group or hook, so its failure would be missing from the result. */
export function foreignTestError(runner: string): Error {
  return usageError(
    `This e2e file declares a test, group or hook with ${runner}'s own functions. Import test from 'proofrun', and use test.describe, test.beforeEach and so on.`,
  )
}

/** A failure as the error that a runner prints: our message, and the user's own frames alone. */
export function errorFor(failure: Failure, root: string): { error: Error; frames: Frame[] } {
  const [, ...later] = splitFailure(failure)
  const message = printable(
    [failure.message, ...later.map((each) => `Also (${each.class}): ${each.message}`)].join('\n\n'),
  )
  const places = failure.details?.stack ?? (failure.location ? [failure.location] : [])
  const frames = places.map((place) => ({ ...place, file: path.resolve(root, place.file) }))
  const error = Object.assign(new Error(message), { name: failure.class })
  error.stack = [
    `${failure.class}: ${message}`,
    ...frames.map(({ file, line, column }) => `    at ${file}:${line}:${column}`),
  ].join('\n')
  return { error, frames }
}
