import { describeIssue } from '@proofrun/core'
import { type CriterionResult, ProofrunError, truncate } from '@proofrun/results'
import type { Criterion } from '../arguments.ts'
import type { Piece } from '../evidence.ts'
import { describeMismatches } from '../pins/evaluate.ts'
import { gatePin } from '../pins/gate.ts'
import { unknownToken, type Values } from '../pins/pattern.ts'
import { replay } from '../pins/replay.ts'
import { parsePin } from '../pins/schema.ts'
import type { Pin, Pinned, Trees } from '../pins/types.ts'
import type { Quote } from '../types.ts'
import { answerSchema, type CriterionAnswer } from './answer.ts'
import { isQuoteOf } from './quotes.ts'

const REASON_LIMIT = 4000

/** Wording that is true only if something is not there: a denial, or a claim about all of something. */
const ABSENCE =
  /\b(?:no|not|none|nothing|nobody|never|neither|nor|cannot|without|absent|missing|gone|hidden|removed|empty|free|lacks?|zero|0|only|exactly|all|every\w*|each)\b|n['’]t\b/i

/** What an answer is held against. */
export interface Grounds {
  criteria: readonly Criterion[]
  evidence: readonly Omit<Piece, 'path'>[]
  /** Absent when the tree is not among the evidence. */
  trees: Trees | undefined
  values: Values
}

export interface Judged extends CriterionResult {
  /** What the gate made of the pin that came with a pass. */
  offer?: { pinned: Pinned } | { refusal: string }
}

export const unusable = (problem: string): ProofrunError =>
  new ProofrunError('evaluation_error', `The judge's answer cannot be used: ${problem}`)
const quoted = (text: string): string => JSON.stringify(truncate(text, 200))

/** Code's verdicts on a judge's answer, in the order of the criteria. Throws for one that cannot be trusted. */
export function verifyAnswer(answer: unknown, grounds: Grounds): Judged[] {
  const parsed = answerSchema.safeParse(answer, { reportInput: true })
  if (!parsed.success) throw unusable(describeIssue(answerSchema, parsed.error.issues[0]!))
  const answers = parsed.data.criteria
  const unasked = answers.find(({ id }) => !grounds.criteria.some((criterion) => criterion.id === id))
  if (unasked) throw unusable(`it has the criterion ${quoted(unasked.id)}, which was not asked.`)

  return grounds.criteria.map((criterion) => {
    const [own, again] = answers.filter(({ id }) => id === criterion.id)
    if (!own || again) throw unusable(`it ${own ? 'repeats' : 'leaves out'} the criterion "${criterion.id}".`)
    return verifyCriterion(criterion, own, grounds)
  })
}

function verifyCriterion(criterion: Criterion, answer: CriterionAnswer, grounds: Grounds): Judged {
  const { id, requirement } = criterion
  const quotes = answer.quotes.map((quote) => verifyQuote(quote, grounds))
  if (answer.verdict === 'pass' && quotes.length === 0) throw unusable(`it passes "${id}" with no quote.`)

  const reason = truncate(answer.reason, REASON_LIMIT)
  const result = { id, requirement, verdict: answer.verdict, reason, quotes }
  if (answer.verdict !== 'pass') return result

  const { trees, values } = grounds
  const pin = pinOf(answer, criterion, values)
  const doubt = doubtAbout(criterion, answer, typeof pin === 'string' ? [] : pin, grounds)
  if (doubt) return { ...result, verdict: 'inconclusive', reason: `${doubt}\nThe judge said: ${reason}` }
  if (!trees) return result
  const { claim } = criterion
  return {
    ...result,
    offer: typeof pin === 'string' ? { refusal: pin } : gatePin({ pin, claim, values, trees }),
  }
}

function verifyQuote({ evidence, text }: Quote, grounds: Grounds): Quote {
  const piece = grounds.evidence.find(({ id }) => id === evidence)
  if (!piece) throw unusable(`it cites ${quoted(evidence)}, and there is no such evidence.`)
  // Words read off an image cannot be verified, and must not look as if they were.
  if (piece.text === undefined) return { evidence, text: '' }
  if (isQuoteOf(piece.text, text)) return { evidence, text }
  throw unusable(`it quotes ${quoted(text)}, which is not in ${evidence}.`)
}

/** Why a pass cannot stand, if it cannot. */
function doubtAbout(
  criterion: Criterion,
  answer: CriterionAnswer,
  pin: Pin,
  grounds: Grounds,
): string | undefined {
  const { evidence, trees, values } = grounds
  // At pinning, no text and no alert is new.
  const stated = { pin: pin.filter((clause) => !('noNewText' in clause)), alerts: [] }
  const mismatches = trees ? replay(stated, { ...trees, page: [] }, values).mismatches : []
  if (mismatches.length > 0)
    return `The judge passed it, but its own pin is false.\n${describeMismatches(mismatches)}`

  const onAbsence =
    ABSENCE.test(criterion.claim) ||
    pin.some((each) => 'noNewText' in each || ('count' in each && each.count === 0))
  const isCited = ({ id }: { id: string }): boolean => answer.quotes.some((quote) => quote.evidence === id)
  const gap = evidence.find((piece) =>
    piece.state === 'missing' ? onAbsence || isCited(piece) : piece.state === 'cut' && onAbsence,
  )
  if (!gap) return undefined
  const subject = `The judge passed it, but ${gap.id} (${gap.kind})`
  return gap.state === 'missing'
    ? `${subject} was not captured.`
    : `${subject} was cut short, so it cannot show that something is absent. Narrow it with \`within\`, or raise ai.maxEvidenceLength.`
}

/** The pin, or why there is none. One that cannot be read is dropped, and the verdict stands without it. */
function pinOf({ pin: given }: CriterionAnswer, { claim }: Criterion, values: Values): Pin | string {
  if (given === undefined || given === null || given === '') return 'The judge offered no pin.'
  let json = given
  try {
    if (typeof given === 'string') json = JSON.parse(given) as object
  } catch {
    return "The judge's pin is not JSON."
  }
  const pin = parsePin(json)
  if (typeof pin === 'string') return `The judge's pin is not valid. ${pin}`
  const token = unknownToken(pin, claim, values)
  return token ? `The judge's pin uses ${token}, and the check has no value of that name.` : pin
}
