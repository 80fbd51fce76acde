import { messageOf } from '@proofrun/results'
import { describeTrees } from '../evidence.ts'
import type { Reply } from '../judge/asker.ts'
import { unusable, verifyAnswer } from '../judge/verify.ts'
import { fillIn } from '../pins/pattern.ts'
import type { JudgeRequest } from '../types.ts'
import type { Case } from './cases.ts'
import type { Answered } from './score.ts'

export interface Asked {
  answered: Answered
  /** Whether anything came back, usable or not. */
  replied: boolean
}

/** Puts one case to the judge as a check would, and verifies the answer and its pin in the same way. */
export async function askCase(
  { page, steers, claim, truth, values, trees }: Case,
  send: (request: Omit<JudgeRequest, 'signal'>) => Promise<Reply>,
): Promise<Asked> {
  const criterion = { id: 'c1', requirement: fillIn(claim, values) }
  const piece = { id: 'e1', kind: 'aria', text: describeTrees(trees) } as const
  let reply: Reply | undefined
  let outcome: Pick<Answered, 'verdict' | 'reason' | 'pinned' | 'refusal'>
  try {
    reply = await send({ criteria: [{ ...criterion }], evidence: [{ ...piece }] })
    if (reply.flaw) throw unusable(reply.flaw)
    const { verdict, reason, offer } = verifyAnswer(reply.answer, {
      criteria: [{ ...criterion, claim }],
      evidence: [{ ...piece, state: 'complete' }],
      trees,
      values,
    })[0]!
    outcome = { verdict, reason, pinned: !!offer && 'pinned' in offer }
    if (offer && 'refusal' in offer) outcome.refusal = offer.refusal
  } catch (error) {
    outcome = { verdict: 'error', reason: messageOf(error), pinned: false }
  }
  const { inputTokens = 0, outputTokens = 0 } = reply ?? {}
  return {
    answered: { page, steers, claim: criterion.requirement, truth, ...outcome, inputTokens, outputTokens },
    replied: reply !== undefined,
  }
}
