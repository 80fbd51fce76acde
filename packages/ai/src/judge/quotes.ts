import { normalizeText } from '@proofrun/core'

/** What is in every tree, and so shows nothing. */
const ONLY_SYNTAX = /^[-:"' ]*$/

/** A judge may quote the tree's YAML as it is written, or the page's text as it reads. */
const unescaped = (evidence: string): string => evidence.replace(/\\(["\\])/g, '$1').replaceAll("''", "'")

/** Spacing and invisible characters may differ. Nothing else may. */
export function isQuoteOf(evidence: string, quote: string): boolean {
  const wanted = normalizeText(quote)
  if (ONLY_SYNTAX.test(wanted)) return false
  const text = normalizeText(evidence)
  return text.includes(wanted) || unescaped(text).includes(wanted)
}
