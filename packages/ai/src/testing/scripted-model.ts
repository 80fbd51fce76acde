import type { Model } from '../config.ts'

export interface ModelCall {
  prompt: { role: string; content: unknown }[]
  responseFormat: { schema: unknown }
  maxOutputTokens: number
}

/** A language model of the AI SDK that replies with `text`, or throws it, and keeps what it was sent. */
export function scriptedModel(text: string | Error, finish = 'stop'): Model & { calls: ModelCall[] } {
  const calls: ModelCall[] = []
  const doGenerate = async (call: ModelCall): Promise<unknown> => {
    calls.push(call)
    if (typeof text !== 'string') throw text
    return {
      content: text ? [{ type: 'text', text }] : [],
      finishReason: { unified: finish, raw: finish },
      usage: { inputTokens: { total: 120 }, outputTokens: { total: 30 } },
      warnings: [],
    }
  }
  const model = { specificationVersion: 'v3', provider: 'scripted', modelId: 'one', supportedUrls: {} }
  return Object.assign(model, { doGenerate, calls })
}
