import { errorCode } from '@proofrun/results'
import type * as AiSdk from 'ai'
import { z } from 'zod'
import type { AiSettings, Model } from '../config.ts'
import type { JudgeRequest } from '../types.ts'
import { outputSchema } from './answer.ts'
import { type Asker, type Reply, tokensOf } from './asker.ts'
import { INSTRUCTIONS, messageOfRequest, PROMPT_VERSION } from './prompt.ts'

type Limits = Pick<AiSettings['config'], 'maxOutputTokens' | 'maxRetries'>

/** Why there is no JSON, by the reason that the model stopped. */
const FLAWS: Record<string, string> = {
  length: 'it was cut off. Raise ai.maxOutputTokens.',
  'content-filter': "the provider's content filter stopped it.",
}

async function loadSdk(): Promise<typeof AiSdk> {
  const sdk = await import('ai').catch((error: unknown) => {
    if (!errorCode(error)?.endsWith('MODULE_NOT_FOUND')) throw error
    throw new Error('`ai.model` needs the AI SDK. Install it: npm install --save-dev ai')
  })
  if (sdk.Output) return sdk
  throw new Error('`ai.model` needs version 6 or 7 of the AI SDK. Install it: npm install --save-dev ai@6')
}

async function ask(model: Model, limits: Limits, request: JudgeRequest): Promise<Reply> {
  const { generateText, jsonSchema, NoObjectGeneratedError, Output } = await loadSdk()
  const flawed = (finishReason: string | undefined, usage: unknown): Reply => ({
    flaw: FLAWS[finishReason ?? ''] ?? 'it is not JSON.',
    ...tokensOf(usage),
  })
  // This only tells the provider the shape. Answers are validated later, in one place for every judge.
  const schema = jsonSchema(z.toJSONSchema(outputSchema, { target: 'draft-7' }) as AiSdk.JSONSchema7)
  try {
    const result = await generateText({
      model: model as AiSdk.LanguageModel,
      system: INSTRUCTIONS,
      messages: [{ role: 'user', content: messageOfRequest(request) }],
      output: Output.object({ schema }),
      abortSignal: request.signal,
      maxOutputTokens: limits.maxOutputTokens,
      maxRetries: limits.maxRetries,
    })
    try {
      return { answer: result.output, ...tokensOf(result.usage) }
    } catch {
      // A reply that ended early resolves, and throws when its output is read.
      return flawed(result.finishReason, result.usage)
    }
  } catch (error) {
    if (NoObjectGeneratedError.isInstance(error)) return flawed(error.finishReason, error.usage)
    throw error
  }
}

export function modelAsker(model: Model, limits: Limits): Asker {
  const name = typeof model === 'string' ? model : `${model.provider}/${model.modelId}`
  return {
    identity: { model: name, promptVersion: PROMPT_VERSION },
    ask: (request) => ask(model, limits, request),
  }
}
