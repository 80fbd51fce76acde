import { errorCode } from '@proofrun/results'
import type * as AiSdk from 'ai'
import { z } from 'zod'
import type { AiSettings, Model } from '../config.ts'
import { outputSchema } from './answer.ts'
import { type Asker, functionAsker, type Reply, tokensOf } from './asker.ts'
import { INSTRUCTIONS, messageOfRequest, PROMPT_VERSION, type PromptPart, withShape } from './prompt.ts'
import { providerError } from './provider-error.ts'

export type Limits = Pick<AiSettings['config'], 'maxOutputTokens' | 'maxRetries'>

interface Ending {
  text?: string | undefined
  finishReason?: string | undefined
  usage?: unknown
}

/** Why there is no JSON, by the reason that the model stopped. */
const FLAWS: Record<string, string> = {
  length: 'it was cut off. Raise ai.maxOutputTokens.',
  'content-filter': "the model refused, or the provider's content filter stopped it.",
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

/** A model that is not held to a schema may think aloud first, and put its JSON in a code block. */
function unwrapped(text: string): string {
  const answer = text.replace(/^\s*<think>[^]*?<\/think>/, '').trim()
  return /^```(?:json)?([^]*)```$/i.exec(answer)?.[1] ?? answer
}

function replyOf({ text = '', finishReason = '', usage }: Ending): Reply {
  const tokens = tokensOf(usage)
  if (FLAWS[finishReason]) return { flaw: FLAWS[finishReason], ...tokens }
  try {
    return { answer: JSON.parse(unwrapped(text)), ...tokens }
  } catch {
    return { flaw: text.trim() ? 'it is not JSON.' : 'it is empty.', ...tokens }
  }
}

/**
 * Rejects when nothing came back, with an error that is fit to show. A reply that is not JSON resolves, with its
 * flaw and its tokens.
 */
export async function generate(model: Model, limits: Limits, generation: Generation): Promise<Reply> {
  const { system, content, signal } = generation
  // It is not among the keywords that Gemini lists, and no provider needs it.
  const { $schema: _dialect, ...schema } = generation.schema as Record<string, unknown>
  const { generateText, jsonSchema, NoObjectGeneratedError, Output, RetryError } = await loadSdk()
  try {
    const result = await generateText({
      model: model as AiSdk.LanguageModel,
      system: withShape(system, schema),
      messages: [{ role: 'user', content }],
      output: Output.object({ schema: jsonSchema(schema) }),
      abortSignal: signal,
      maxOutputTokens: limits.maxOutputTokens,
      maxRetries: limits.maxRetries,
    })
    return replyOf(result)
  } catch (error) {
    if (NoObjectGeneratedError.isInstance(error)) return replyOf(error)
    signal.throwIfAborted()
    const tries = RetryError.isInstance(error) ? error.errors : [error]
    const texts = content.flatMap((part) => (part.type === 'text' ? [part.text] : []))
    throw providerError(tries, [system, ...texts])
  }
}

export function nameOfModel(model: Model): string {
  return typeof model === 'string' ? model : `${model.provider}/${model.modelId}`
}

export function modelAsker(model: Model, limits: Limits): Asker {
  const schema = z.toJSONSchema(outputSchema, { target: 'draft-7' })
  return {
    identity: { model: nameOfModel(model), promptVersion: PROMPT_VERSION },
    ask: ({ signal, ...request }) =>
      generate(model, limits, { system: INSTRUCTIONS, content: messageOfRequest(request), schema, signal }),
  }
}

/** Undefined when the config has neither a model nor a judge. */
export function askerOf(config: AiSettings['config']): Asker | undefined {
  const { model, judge } = config
  return model ? modelAsker(model, config) : judge && functionAsker(judge)
}
