import { type Call, command, readOptions, show, type Target, targetOf } from '@proofrun/core'
import { type Extraction, messageOf as causeOf, ProofrunError, usageError } from '@proofrun/results'
import type * as AiSdk from 'ai'
import { z } from 'zod'
import { extractOptionsSchema } from '../arguments.ts'
import type { Means } from '../decide.ts'
import { gatherEvidence, requireWholeTree } from '../evidence.ts'
import { awaitReply, onBehalfOf } from '../judge/consult.ts'
import { generate, loadSdk } from '../judge/model.ts'
import { settledTrees } from '../settle.ts'
import type { Schema } from '../types.ts'
import { answerSchema, INSTRUCTIONS, messageOf, PROMPT_VERSION } from './prompt.ts'
import { unusable, verifyValue } from './verify.ts'

interface Wish<Value> {
  description: string
  schema: Schema<Value>
  options: unknown
}

async function jsonSchemaOf(schema: Schema<unknown>): Promise<object> {
  try {
    return (await (await loadSdk()).asSchema(schema as AiSdk.FlexibleSchema).jsonSchema) as object
  } catch (error) {
    throw usageError(`ai.extract cannot describe its schema to the model: ${causeOf(error)}`)
  }
}

async function read<Value>(
  wish: Wish<Value>,
  page: Target,
  means: Means,
  call: Call,
  record: Extraction,
): Promise<Value> {
  const { config } = means.settings
  const { within, timeout } = readOptions('ai.extract', extractOptionsSchema, wish.options)
  const { model } = config
  if (!model)
    throw new ProofrunError(
      'evaluation_error',
      'ai.extract needs a model. Set `ai: { model }` in the Proofrun config.',
    )
  const jsonSchema = await call.scope.part.untimed(jsonSchemaOf(wish.schema))

  const target = targetOf(within) ?? page
  const trees = await settledTrees(target, call, timeout, () => true)
  const scene = { call, check: { kinds: ['aria' as const], text: undefined }, target, trees }
  const evidence = await gatherEvidence(scene, config.maxEvidenceLength)
  Object.assign(record, { evidence: evidence[0]!.path }, means.asker!.identity, {
    promptVersion: PROMPT_VERSION,
  })
  requireWholeTree(evidence, config.maxEvidenceLength)

  const question = {
    system: INSTRUCTIONS,
    content: messageOf(record.description, call.attempt.host.secrets.maskData(jsonSchema), evidence),
    schema: z.toJSONSchema(answerSchema, { target: 'draft-7' }),
  }
  const replying = means.calls.make({
    ...onBehalfOf(call, timeout, record),
    who: 'The model',
    send: (signal) => generate(model, config, { ...question, signal }),
  })
  const { answer, flaw } = await awaitReply(call, replying, record)
  if (flaw) throw unusable(flaw)
  return verifyValue(answer, { schema: wish.schema, jsonSchema, page: evidence[0]!.text! })
}

/** `ai.extract`. Its cost is recorded however it ends. */
export function extract<Value>(wish: Wish<Value>, page: Target, means: Means): Promise<Value> {
  return command({ kind: 'ai', title: `ai.extract(${show(wish.description)})` }, async (call) => {
    const { description, schema } = wish as Partial<Wish<Value>>
    if (typeof description !== 'string' || !description.trim() || !schema?.['~standard'])
      throw usageError(
        "ai.extract takes a description and a schema, as in: ai.extract('the order number', z.string())",
      )
    const record = {
      step: call.step,
      description: call.attempt.host.secrets.mask(description),
      calls: 0,
      inputTokens: 0,
      outputTokens: 0,
    }
    try {
      const value = await read(wish, page, means, call, record)
      call.variables.value = show(value)
      return value
    } finally {
      call.attempt.record({ extractions: [record] })
    }
  })
}
