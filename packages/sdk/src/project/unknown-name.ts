import { suggest } from '@proofrun/core'
import { usageError } from '@proofrun/results'

export function unknownName(kind: string, name: string, known: string[]): Error {
  const choices = [...new Set(known)].join(', ') || 'none'
  return usageError(`There is no ${kind} "${name}". The project has: ${choices}.${suggest(name, known)}`)
}
