import { describeClause } from './evaluate.ts'
import type { Pin } from './types.ts'

/** One sentence for each clause. */
export function describePin(pin: Pin): string[] {
  return pin.map((clause) => `Expects ${describeClause(clause, new Map())}.`)
}
