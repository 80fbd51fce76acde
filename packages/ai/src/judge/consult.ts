import type { Call } from '@proofrun/core'
import type { Cost } from '@proofrun/results'
import type { Asker, Reply } from './asker.ts'
import type { Calls, Request } from './calls.ts'
import type { Replies } from './replies.ts'
import { type Grounds, type Judged, unusable, verifyAnswer } from './verify.ts'

export interface Consultation extends Grounds {
  call: Call
  asker: Asker
  calls: Calls
  replies: Replies
  timeout: number | undefined
}

/** What a request takes from the test's call that makes it. It is counted in `cost`. */
export function onBehalfOf(
  call: Call,
  timeout: number | undefined,
  cost: Cost,
): Omit<Request, 'who' | 'send'> {
  const { secrets, timeouts } = call.attempt.host
  return {
    signal: call.signal,
    limitMs: timeout ?? timeouts.ai,
    mask: (text) => secrets.mask(text),
    onCall: () => cost.calls++,
  }
}

/** Off the test's clock: a slow provider says nothing about the app, and has a limit of its own. */
export async function awaitReply(call: Call, replying: Promise<Reply>, cost: Cost): Promise<Reply> {
  call.progress = () => 'The model had not answered yet.'
  const reply = await call.scope.part.untimed(replying)
  cost.inputTokens += reply.inputTokens
  cost.outputTokens += reply.outputTokens
  return reply
}

/** Puts criteria to the judge and verifies its answer. What it took goes into `cost` however that ends. */
export async function consult(consultation: Consultation, cost: Cost): Promise<Judged[]> {
  const { call, asker, calls, replies, timeout, criteria, evidence } = consultation
  Object.assign(cost, asker.identity)
  const question = {
    criteria: criteria.map(({ id, requirement, claim }) => ({
      id,
      requirement,
      ...(claim !== requirement && { template: claim }),
    })),
    evidence: evidence.map(({ id, kind, text, image }) => ({ id, kind, ...(image ? { image } : { text }) })),
    signal: call.signal,
  }
  const ask = (): Promise<Reply> =>
    calls.make({
      ...onBehalfOf(call, timeout, cost),
      who: 'The judge',
      send: (signal) => asker.ask({ ...question, signal }),
    })
  const { answer, flaw } = await awaitReply(call, replies.obtain(question, ask), cost)
  if (flaw) throw unusable(flaw)
  return verifyAnswer(answer, consultation)
}
