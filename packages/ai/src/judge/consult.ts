import type { Call } from '@proofrun/core'
import { type CriterionResult, type Evaluation, ProofrunError } from '@proofrun/results'
import type { Asker } from './asker.ts'
import type { Replies } from './replies.ts'
import { type Grounds, verifyAnswer } from './verify.ts'

export interface Consultation extends Grounds {
  call: Call
  asker: Asker
  replies: Replies
  limitMs: number
}

/** Puts criteria to the judge and verifies its answer. The cost goes into `evaluation` however that ends. */
export async function consult(
  consultation: Consultation,
  evaluation: Evaluation,
): Promise<CriterionResult[]> {
  const { call, asker, replies, limitMs, criteria, evidence } = consultation
  const { secrets } = call.attempt.host
  Object.assign(evaluation, asker.identity)
  call.progress = () => 'The judge had not answered yet.'

  // Off the test's clock: a slow provider says nothing about the app, and has a limit of its own.
  const { answer, flaw, inputTokens, outputTokens } = await call.scope.part.untimed(
    replies.obtain(asker, {
      criteria: criteria.map(({ id, requirement }) => ({ id, requirement })),
      evidence: evidence.map(({ id, kind, text, image }) => ({
        id,
        kind,
        ...(image ? { image } : { text }),
      })),
      signal: call.signal,
      limitMs,
      mask: (text) => secrets.mask(text),
      onCall: () => evaluation.calls++,
    }),
  )
  Object.assign(evaluation, { inputTokens, outputTokens })
  if (flaw) throw new ProofrunError('evaluation_error', `The judge's answer cannot be used: ${flaw}`)
  return verifyAnswer(answer, consultation)
}
