import { errorCode } from '@proofrun/results'
import type * as AiSdk from 'ai'
import { z } from 'zod'
import type { AiSettings, Model } from '../config.ts'
import { outputSchema } from './answer.ts'
import { type Asker, type Reply, tokensOf } from './asker.ts'
import { INSTRUCTIONS, messageOfRequest, PROMPT_VERSION, type PromptPart } from './prompt.ts'

export type Limits = Pick<AiSettings['config'], 'maxOutputTokens' | 'maxRetries'>

/** Why there is no JSON, by the reason that the model stopped. */
const FLAWS: Record<string, string> = {
  length: 'it was cut off. Raise ai.maxOutputTokens.',
  'content-filter': "the provider's content filter stopped it.",
}

export async function loadSdk(): Promise<typeof AiSdk> {
  const sdk = await import('ai').catch((error: unknown) => {
    if (!errorCode(error)?.endsWith('MODULE_NOT_FOUND')) throw error
    throw new Error('`ai.model` needs the AI SDK. Install it: npm install --save-dev ai')
  })
  if (sdk.Output) return sdk
  throw new Error('`ai.model` needs version 6 or 7 of the AI SDK. Install it: npm install --save-dev ai@6')
}

/** One question to a model, whose answer is JSON. */
export interface Generation {
  system: string
  content: PromptPart[]
  /** The JSON Schema of the answer, which is an object. It only guides the model: the caller validates. */
  schema: object
  signal: AbortSignal
}

/** Rejects when nothing came back. A reply that is not JSON resolves, with its flaw and its tokens. */
export async function generate(model: Model, limits: Limits, generation: Generation): Promise<Reply> {
  const { system, content, schema, signal } = generation
  const { generateText, jsonSchema, NoObjectGeneratedError, Output } = await loadSdk()
  const flawed = (finishReason: string | undefined, usage: unknown): Reply => ({
    flaw: FLAWS[finishReason ?? ''] ?? 'it is not JSON.',
    ...tokensOf(usage),
  })
  try {
    const result = await generateText({
      model: model as AiSdk.LanguageModel,
      system,
      messages: [{ role: 'user', content }],
      output: Output.object({ schema: jsonSchema(schema as AiSdk.JSONSchema7) }),
      abortSignal: signal,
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
  const schema = z.toJSONSchema(outputSchema, { target: 'draft-7' })
  return {
    identity: { model: name, promptVersion: PROMPT_VERSION },
    ask: ({ signal, ...request }) =>
      generate(model, limits, { system: INSTRUCTIONS, content: messageOfRequest(request), schema, signal }),
  }
}
