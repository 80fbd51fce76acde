import { type CriterionResult, type Evaluation, type FailureClass, isProofrunError } from '@proofrun/results'

/** How a required check that did not pass ends its test. */
export const ENDINGS: Partial<Record<Evaluation['verdict'], { failureClass: FailureClass; words: string }>> =
  {
    fail: { failureClass: 'evaluation_failed', words: 'failed' },
    inconclusive: { failureClass: 'evaluation_inconclusive', words: 'was inconclusive' },
    error: { failureClass: 'evaluation_error', words: 'could not be decided' },
  }

/** The worst verdict of the criteria. `grounded` is false for a pass that rests on images alone. */
export function verdictOf(criteria: readonly CriterionResult[]): Pick<Evaluation, 'verdict' | 'grounded'> {
  const has = (verdict: string): boolean => criteria.some((criterion) => criterion.verdict === verdict)
  if (has('fail')) return { verdict: 'fail' }
  if (has('inconclusive')) return { verdict: 'inconclusive' }
  // A pin may have nothing to quote, and a judge always has.
  const onImages = ({ quotes }: CriterionResult): boolean =>
    quotes.length > 0 && quotes.every(({ text }) => !text)
  return { verdict: 'pass', grounded: !criteria.some(onImages) }
}

/** The verdict of a check that an error ended. `not_run`: it never got as far as a pin or a judge. */
export function verdictAfter(error: unknown, signal: AbortSignal): Evaluation['verdict'] {
  if (signal.aborted) return 'cancelled'
  return isProofrunError(error) && error.failureClass === 'evaluation_error' ? 'error' : 'not_run'
}

const PAGE_FAULTS = new Set<FailureClass>(['not_found', 'ambiguous', 'not_actionable', 'timeout'])

/** Whether an error is about the page, which an advisory check only records. A mistake in the test is not. */
export function isAboutPage(error: unknown): boolean {
  return isProofrunError(error) && PAGE_FAULTS.has(error.failureClass)
}
