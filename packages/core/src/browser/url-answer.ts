import { types } from 'node:util'
import { usageError } from '@proofrun/results'

/** The error for a user's test of a URL that answered with a promise, which would count as true. */
export function asyncAnswerError(answer: unknown, method: string): Error | undefined {
  if (!types.isPromise(answer)) return undefined
  answer.catch(() => {})
  return usageError(`The function given to ${method} returned a promise. It must return true or false.`)
}
