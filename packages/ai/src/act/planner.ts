import { type ActionRecord, ProofrunError } from '@proofrun/results'
import type { AiSettings } from '../config.ts'
import { type Asker, type Reply, tokensOf } from '../judge/asker.ts'
import { Calls, type Request } from '../judge/calls.ts'
import { type Action, parseAction, recordOf } from './action.ts'
import { modelPlanner } from './model.ts'
import type { PlannerRequest } from './types.ts'

/** A model or a `planner` function, behind one face. */
export interface Planning {
  identity: Asker['identity']
  ask(request: PlannerRequest): Promise<Reply>
}

export function planningOf(config: AiSettings['config']): Planning | undefined {
  const { model, planner } = config
  if (!planner) return model ? modelPlanner(model, config) : undefined
  return {
    identity: { model: 'the planner function' },
    async ask(request) {
      const answer: unknown = await planner(request)
      return { answer, ...tokensOf((answer as { usage?: unknown } | null | undefined)?.usage) }
    },
  }
}

export function actionOf({ answer, flaw }: Reply): Action {
  const action = flaw ?? parseAction(answer)
  if (typeof action !== 'string') return action
  throw new ProofrunError('evaluation_error', `The planner's answer cannot be used: ${action}`)
}

type Asking = Pick<Request, 'signal' | 'limitMs' | 'mask' | 'onCall'>

/** An answer that cannot be used is still the planner's decision, and matches no action. */
const UNUSABLE: ActionRecord = { action: 'none', sentence: 'give an answer that cannot be used' }

/**
 * Asks the configured planner once, outside any test and within the run's budget of calls. It rejects with
 * `evaluation_error` when nothing came back. Undefined when there is no planner.
 */
export function plannerOf(
  config: AiSettings['config'],
  tempDir: string,
):
  | ((
      request: Omit<PlannerRequest, 'signal'>,
      asking: Asking,
    ) => Promise<{ answer: ActionRecord; tokens: number }>)
  | undefined {
  const planning = planningOf(config)
  if (!planning) return undefined
  const calls = new Calls(tempDir, config)
  return async (request, asking) => {
    const send = (signal: AbortSignal): Promise<Reply> => planning.ask({ ...request, signal })
    const { answer, flaw, inputTokens, outputTokens } = await calls.make({
      ...asking,
      who: 'The planner',
      send,
    })
    const action = flaw ?? parseAction(answer)
    return {
      answer: typeof action === 'string' ? UNUSABLE : recordOf(action),
      tokens: inputTokens + outputTokens,
    }
  }
}
