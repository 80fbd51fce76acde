import type { FailureClass, FailureDetails } from './schema/failure.ts'

const BRAND = Symbol.for('proofrun.error')

/** An error that knows its failure class. */
export class ProofrunError extends Error {
  readonly failureClass: FailureClass
  readonly details: FailureDetails

  constructor(failureClass: FailureClass, message: string, details: FailureDetails = {}) {
    super(message)
    this.name = 'ProofrunError'
    this.failureClass = failureClass
    this.details = details
    Object.defineProperty(this, BRAND, { value: true })
  }
}

/** Use in place of `instanceof`: the package's ESM and CommonJS builds each have their own class. */
export function isProofrunError(value: unknown): value is ProofrunError {
  return typeof value === 'object' && value !== null && BRAND in value
}

export function usageError(message: string): ProofrunError {
  return new ProofrunError('usage', message)
}

/** The message of anything that can be thrown. */
export function messageOf(thrown: unknown): string {
  const message = (thrown as { message?: unknown } | null | undefined)?.message
  return typeof message === 'string' ? message : String(thrown)
}

/** The `code` of a Node system error. */
export function errorCode(thrown: unknown): string | undefined {
  return (thrown as NodeJS.ErrnoException | null | undefined)?.code
}
