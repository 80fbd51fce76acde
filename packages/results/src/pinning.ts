import type { CriterionResult, Evaluation, Pinning } from './schema/records.ts'
import type { AttemptResult } from './schema/result.ts'

/** A criterion that a pin could decide, with the check that it belongs to. */
export interface PinUse {
  evaluation: Evaluation
  criterion: CriterionResult
  pin: Pinning
  /** Whether the attempt wrote the judge's pin. */
  written: boolean
}

export function pinUsesOf({ evaluations = [], pinsWritten = [] }: AttemptResult): PinUse[] {
  const written = new Set(pinsWritten.map(({ checkId, criterion }) => `${checkId} ${criterion}`))
  return evaluations.flatMap((evaluation) =>
    evaluation.criteria.flatMap((criterion) => {
      const { id, pin } = criterion
      return pin ? { evaluation, criterion, pin, written: written.has(`${evaluation.checkId} ${id}`) } : []
    }),
  )
}

/** What became of a criterion's pin, as headings over sentences. A replay that held has one. */
export function describePinUse({ pin, written }: Pick<PinUse, 'pin' | 'written'>): [string, string[]][] {
  const { state, stored, offered, refusal } = pin
  const parts: [string, string[] | undefined][] = [
    [state === 'held' ? 'Pin' : written ? 'Pin before' : 'Pin that does not hold', stored],
    [written ? (stored ? 'Pin after' : 'Pin written') : 'Pin offered, not written', offered],
    ['Not pinned', refusal === undefined ? undefined : [refusal]],
  ]
  return parts.filter((part): part is [string, string[]] => part[1] !== undefined)
}
