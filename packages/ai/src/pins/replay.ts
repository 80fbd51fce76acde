import type { CriterionResult } from '@proofrun/results'
import type { Criterion } from '../arguments.ts'
import type { Piece } from '../evidence.ts'
import { isQuoteOf } from '../judge/quotes.ts'
import { describeMismatches, evaluatePin, newAlerts, type PinOutcome } from './evaluate.ts'
import { runsOf } from './nodes.ts'
import type { Values } from './pattern.ts'
import type { Pinned, Trees } from './types.ts'

const QUOTE_LIMIT = 12

/** Alerts count wherever they are on the page, since they seldom appear inside what a check is about. */
export function replay({ pin, alerts, texts = [] }: Pinned, trees: Trees, values: Values): PinOutcome {
  const { mismatches, found } = evaluatePin(pin, trees.scope, values, { ...trees, texts })
  return { mismatches: [...mismatches, ...newAlerts(alerts, trees.page, values)], found }
}

/** A replay in the form of a judge's verdict, quoting what the pin selected. */
export function resultOfReplay(
  { id, requirement }: Criterion,
  { mismatches, found }: PinOutcome,
  aria: Piece,
): CriterionResult {
  const quotes = [...new Set(found.flatMap(runsOf))]
    .slice(0, QUOTE_LIMIT)
    .filter((text) => isQuoteOf(aria.text!, text))
    .map((text) => ({ evidence: aria.id, text }))
  return mismatches.length === 0
    ? { id, requirement, verdict: 'pass', reason: 'Its pin holds.', quotes }
    : { id, requirement, verdict: 'fail', reason: describeMismatches(mismatches), quotes }
}
