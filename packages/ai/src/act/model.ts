import { z } from 'zod'
import type { Model } from '../config.ts'
import type { Asker, Reply } from '../judge/asker.ts'
import { generate, type Limits, nameOfModel } from '../judge/model.ts'
import { ACTIONS, INSTRUCTIONS, messageOfRequest, PROMPT_VERSION } from './prompt.ts'
import type { PlannerRequest } from './types.ts'

/**
 * What a provider is asked for. Some refuse optional keys and recursion, so a target is a string or null. Nothing
 * reads `reason`: it comes first so that a model has written it when it chooses.
 */
const outputSchema = z.object({
  reason: z.string(),
  action: z.enum(Object.keys(ACTIONS)),
  target: z.string().nullable(),
  value: z.string().nullable(),
})

export function modelPlanner(
  model: Model,
  limits: Limits,
): Pick<Asker, 'identity'> & { ask(request: PlannerRequest): Promise<Reply> } {
  const schema = z.toJSONSchema(outputSchema, { target: 'draft-7' })
  return {
    identity: { model: nameOfModel(model), promptVersion: PROMPT_VERSION },
    ask: ({ signal, ...request }) =>
      generate(model, limits, { system: INSTRUCTIONS, content: messageOfRequest(request), schema, signal }),
  }
}
