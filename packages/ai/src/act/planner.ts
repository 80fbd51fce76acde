import { ProofrunError } from '@proofrun/results'
import type { AiSettings } from '../config.ts'
import { type Asker, type Reply, tokensOf } from '../judge/asker.ts'
import { Calls } from '../judge/calls.ts'
import { type Action, parseAction } from './action.ts'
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

interface Asking {
  signal?: AbortSignal
  /** 0 is no limit. */
  limitMs?: number
  /** Takes secrets out of a provider's error. */
  mask?: (text: string) => string
}

/**
 * Asks the configured planner once, outside any test and within the run's budget of calls. It rejects with
 * `evaluation_error` when there is no valid answer. Undefined when there is no planner.
 */
export function plannerOf(
  config: AiSettings['config'],
  tempDir: string,
): ((request: Omit<PlannerRequest, 'signal'>, options?: Asking) => Promise<Action>) | undefined {
  const planning = planningOf(config)
  if (!planning) return undefined
  const calls = new Calls(tempDir, config)
  return async (request, { signal = new AbortController().signal, limitMs = 30_000, mask = String } = {}) => {
    const send = (inner: AbortSignal): Promise<Reply> => planning.ask({ ...request, signal: inner })
    return actionOf(await calls.make({ who: 'The planner', send, signal, limitMs, mask, onCall() {} }))
  }
}
