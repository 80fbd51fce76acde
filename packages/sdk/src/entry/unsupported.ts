import { ProofrunError } from '@proofrun/results'

/**
 * The error for what a driver cannot do, such as an option that it would otherwise ignore.
 *
 * @example
 * if (options.geolocation) throw unsupported('The tv driver has no geolocation.')
 */
export function unsupported(message: string): Error {
  return new ProofrunError('unsupported', message)
}
