import { ARIA_ROLES } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import { dateReadings } from './date.ts'
import { alertsOf, describeMismatches, evaluatePin } from './evaluate.ts'
import { missingFact, namesIn, unquoted } from './facts.ts'
import { LIMITS } from './limits.ts'
import { rootOf, runsOf } from './nodes.ts'
import { numberReadings } from './number.ts'
import { maskDigits } from './page-clauses.ts'
import { isAbsence, matchesOf, stringsOf } from './parts.ts'
import { compilePattern, TOKEN, unknownToken, type Values } from './pattern.ts'
import { replay } from './replay.ts'
import { parsePin } from './schema.ts'
import { tokenizer, unusedNames, withTokens } from './tokens.ts'
import type { Pin, Pinned, Trees } from './types.ts'
import { missingOperator } from './wording.ts'

export interface Proposal {
  pin: Pin
  /** With its `{names}` unfilled. */
  claim: string
  values: Values
  trees: Trees
}

type Ruling = { pinned: Pinned } | { refusal: string }

/** The roles that a node of a tree can have. */
const ROLES = new Set([
  ...ARIA_ROLES.filter((role) => role !== 'none' && role !== 'presentation'),
  'iframe',
  'text',
])

function whyItCannotFail({ pin, values, trees }: Proposal): string | undefined {
  const absent = pin.flatMap((clause) => (isAbsence(clause) ? matchesOf(clause).slice(0, 1) : []))
  const role = absent.find((match) => match.role !== undefined && !ROLES.has(match.role))?.role
  if (role)
    return `No node ever has the role "${role}", so its absence cannot fail. Use an ARIA role in lower case, such as "alert", or match by "text".`
  // The check's own `within` fails when its element is gone.
  if (trees.scoped) return undefined
  // A page that failed to render keeps its address and title, so they do not back an absence.
  const kept = absent.length > 0 ? trees : {}
  if (evaluatePin(pin, [], values, kept).mismatches.length > 0) return undefined
  return 'The pin also holds on an empty page, so it would pass if nothing loaded. Give its query a `within`, or add a clause for something that is there, such as {"find":{"role":"main"},"count":1}.'
}

/** "$1.5" follows "$1.25" as a number and precedes it as text, so the wrong `by` would pass a wrong order later. */
function whyOrderIsWrong({ pin, values, trees }: Proposal): string | undefined {
  for (const clause of pin) {
    if (!('sorted' in clause) || clause.by !== 'text') continue
    const texts = evaluatePin([clause], trees.scope, values).found.map(({ text }) =>
      text.slice(0, LIMITS.valueLength),
    )
    const isNumber = (text: string): boolean => !/\p{L}/u.test(text) && numberReadings(text).size > 0
    const by = texts.every((text) => dateReadings(text).size > 0) ? 'date' : texts.every(isNumber) && 'number'
    if (by) return `The pin sorts ${by}s as text, which is another order. Write "by":"${by}".`
  }
  return undefined
}

function whatItLeavesOut({ pin, claim, values, trees }: Proposal): string | undefined {
  const [name] = unusedNames(pin, claim, values)
  if (name)
    return `The claim uses {${name}}, and the pin does not. Write "{${name}}" where the pin reads that value, as in "are":[{"text":"{${name}}"}] or "count":"{${name}}".`
  const fact = missingFact(pin, claim, rootOf(trees.scope))
  if (!fact) return undefined
  const text = JSON.stringify(fact.text)
  const how = fact.kind === 'number' ? 'Use it as a `count`, or write it in' : 'Write it in'
  return `The claim states the ${fact.kind} ${text}, and the pin does not. ${how} a string as the page shows it, as in {"find":{"text":${text}},"count":1}, or take it out of the claim.`
}

/** An alert is known by the pin's own string for it, or else by its text with long numbers left open. */
function knownAlerts({ pin, claim, values, trees }: Proposal): string[] {
  const tokenize = tokenizer(claim, values)
  const own = stringsOf(pin)
    .filter((pattern) => /\p{L}/u.test(pattern.replace(TOKEN, '')))
    .map((pattern) => ({ pattern, matches: compilePattern(pattern, values) }))
  const patterns = alertsOf(trees.page).map(
    ({ text }) =>
      own.find(({ matches }) => matches(text))?.pattern ??
      tokenize(text).replace(/(?<![\w.,])\d{4,}(?![.,]?\w)/g, '{number}'),
  )
  return [...new Set(patterns)]
}

function rule(offered: Proposal): Ruling {
  const { claim, values, trees } = offered
  const parsed = parsePin(offered.pin)
  if (typeof parsed === 'string') return { refusal: parsed }
  const token = unknownToken(parsed, claim, values)
  if (token)
    return {
      refusal: `The pin uses ${token}, and the check's \`values\` have none of that name. For text that varies, write {number} or {word}.`,
    }

  const pin = withTokens(parsed, claim, values)
  const proposal = { ...offered, pin }
  const { mismatches, found, climbed } = evaluatePin(pin, trees.scope, values, trees)
  if (mismatches.length > 0)
    return { refusal: `The pin is false on this page.\n${describeMismatches(mismatches)}` }

  const root = rootOf(trees.scope)
  const words = unquoted(claim)
  // A name such as "Price: low to high" is no operator. A value such as "disabled" may be one.
  const wording = namesIn(words, root).reduce(
    (rest, name) => (/^\p{Lu}/u.test(name) ? rest.replace(name, '…') : rest),
    words,
  )
  const refusal =
    whyItCannotFail(proposal) ??
    whyOrderIsWrong(proposal) ??
    whatItLeavesOut(proposal) ??
    missingOperator(pin, wording, found)
  if (refusal) return { refusal }

  for (const [query, up] of climbed) query.up = up
  const pinned: Pinned = { pin, alerts: knownAlerts(proposal) }
  if (pin.some((clause) => 'noNewText' in clause))
    pinned.texts = [...new Set(runsOf(root).map(tokenizer(claim, values)).map(maskDigits))].toSorted()
  const stale = replay(pinned, trees, values).mismatches
  return stale.length === 0
    ? { pinned }
    : { refusal: `The pin would not replay on this page.\n${describeMismatches(stale)}` }
}

/** The pin as it is to be saved, or what must change before it can be. The proposal is left as it was. */
export function gatePin(proposal: Proposal): Ruling {
  try {
    return rule(proposal)
  } catch (error) {
    if (error instanceof ProofrunError) return { refusal: error.message }
    throw error
  }
}
