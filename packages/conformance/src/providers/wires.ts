// What each provider's HTTP API takes and gives, as far as a check needs it.
import type { IncomingHttpHeaders } from 'node:http'
import { ANTHROPIC, GEMINI, type Limits, OPENAI, type Schema } from './schema-limits.ts'

/* oxlint-disable typescript/no-explicit-any, typescript/no-unsafe-assignment, typescript/no-unsafe-member-access,
   typescript/no-unsafe-argument, typescript/no-unsafe-call, typescript/no-unsafe-return --
   A request is whatever JSON arrived, and one of another shape fails the test that reads it. */
export type Body = any

export type Stop = 'done' | 'length' | 'refusal' | 'filter'

export const USAGE = { inputTokens: 1234, outputTokens: 56 }
const { inputTokens, outputTokens } = USAGE

export interface Wire {
  /** Where a request goes, below the base URL. */
  path: RegExp
  limits: Limits
  key(headers: IncomingHttpHeaders): unknown
  /** The parts of a request. `image` is a PNG in base64. */
  read(body: Body): { system: string; user: unknown; schema?: Schema; image?: string }
  reply(text: string, stop: Stop, request: Body): object
  error(status: number, message: string): object
  /** Its words for a prompt that does not fit. */
  tooLong: string
}

const fromDataUrl = (url?: string): string | undefined => url?.match(/^data:image\/png;base64,(.+)/)?.[1]
const partOf = (parts: Body[], type: string): Body => parts.find((part) => part.type === type)

const openai = {
  limits: OPENAI,
  key: (headers: IncomingHttpHeaders) => headers.authorization?.replace('Bearer ', ''),
  error: (_status: number, message: string) => ({
    error: { message, type: 'invalid_request_error', param: null, code: null },
  }),
}

export const chat: Wire = {
  ...openai,
  path: /^chat\/completions$/,
  tooLong: "This model's maximum context length is 128000 tokens.",
  read: ({ messages: [system, user], response_format: format }) => ({
    system: system.content,
    user,
    schema: format.json_schema?.strict ? format.json_schema.schema : undefined,
    image: fromDataUrl(partOf(user.content, 'image_url')?.image_url.url),
  }),
  reply: (text, stop, { model }) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 1,
    model,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          ...(stop === 'refusal' ? { content: null, refusal: text } : { content: text }),
        },
        finish_reason: { done: 'stop', refusal: 'stop', length: 'length', filter: 'content_filter' }[stop],
      },
    ],
    usage: { prompt_tokens: inputTokens, completion_tokens: outputTokens },
  }),
}

export const responses: Wire = {
  ...openai,
  path: /^responses$/,
  tooLong: 'Your input exceeds the context window of this model.',
  read: ({ input: [system, user], text: { format } }) => ({
    system: system.content,
    user,
    schema: format.strict ? format.schema : undefined,
    image: fromDataUrl(partOf(user.content, 'input_image')?.image_url),
  }),
  reply(text, stop, { model }) {
    const reason = { done: '', refusal: '', length: 'max_output_tokens', filter: 'content_filter' }[stop]
    const part =
      stop === 'refusal' ? { type: 'refusal', refusal: text } : { type: 'output_text', text, annotations: [] }
    return {
      id: 'resp_1',
      object: 'response',
      created_at: 1,
      model,
      status: reason ? 'incomplete' : 'completed',
      incomplete_details: reason ? { reason } : null,
      output: [{ type: 'message', id: 'msg_1', role: 'assistant', content: [part] }],
      usage: { input_tokens: inputTokens, output_tokens: outputTokens },
    }
  },
}

export const messages: Wire = {
  path: /^messages$/,
  limits: ANTHROPIC,
  tooLong: 'prompt is too long: 210000 tokens > 200000 maximum',
  key: (headers) => headers['x-api-key'],
  read({ system, messages: [user], output_config: config, tools }) {
    const source = partOf(user.content, 'image')?.source
    return {
      system: system[0].text,
      user,
      schema: config?.format?.schema ?? tools?.[0].input_schema,
      image: source?.media_type === 'image/png' ? source.data : undefined,
    }
  },
  reply(text, stop, { model, tools }) {
    // A model with no structured output is made to call a tool, whose input is always JSON.
    const isCall = tools && stop === 'done'
    const block = isCall
      ? { type: 'tool_use', id: 'toolu_1', name: tools[0].name, input: JSON.parse(text) }
      : { type: 'text', text }
    const done = isCall ? 'tool_use' : 'end_turn'
    return {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: text ? [block] : [],
      stop_reason: { done, length: 'max_tokens', refusal: 'refusal', filter: 'refusal' }[stop],
      usage: { input_tokens: inputTokens, output_tokens: outputTokens },
    }
  },
  error: (_status, message) => ({ type: 'error', error: { type: 'api_error', message } }),
}

export const gemini: Wire = {
  path: /^models\/[\w.-]+:generateContent$/,
  limits: GEMINI,
  tooLong: 'The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).',
  key: (headers) => headers['x-goog-api-key'],
  read({ systemInstruction, contents: [user], generationConfig: config }) {
    const inline = user.parts.find((part: Body) => part.inlineData)?.inlineData
    return {
      system: systemInstruction.parts[0].text,
      user,
      schema: config.responseJsonSchema ?? config.responseSchema,
      image: inline?.mimeType === 'image/png' ? inline.data : undefined,
    }
  },
  reply(text, stop) {
    const usageMetadata = { promptTokenCount: inputTokens, candidatesTokenCount: outputTokens }
    // A prompt that is blocked gets no candidate at all.
    if (stop === 'filter') return { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' }, usageMetadata }
    const finishReason = { done: 'STOP', length: 'MAX_TOKENS', refusal: 'SAFETY' }[stop]
    return { candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason }], usageMetadata }
  },
  error: (code, message) => ({ error: { code, message, status: 'UNKNOWN' } }),
}
