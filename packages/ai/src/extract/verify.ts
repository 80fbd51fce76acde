import { describeIssue, normalizeText } from '@proofrun/core'
import { ProofrunError, truncate } from '@proofrun/results'
import { isQuoteOf } from '../judge/quotes.ts'
import type { Schema } from '../types.ts'
import { answerSchema } from './prompt.ts'

/** What `validate` of a Standard Schema gives. */
interface Validation {
  value?: unknown
  issues?: readonly { message: string; path?: readonly (PropertyKey | { key: PropertyKey })[] }[]
}

export const unusable = (problem: string): ProofrunError =>
  new ProofrunError('evaluation_error', `The model's answer cannot be used: ${problem}`)

function stringsIn(json: unknown): string[] {
  if (typeof json === 'string') return [json]
  return typeof json === 'object' && json !== null ? Object.values(json).flatMap(stringsIn) : []
}

/** Asked for a string, models often send it bare, and a bare `1003` would parse as a number. */
function jsonOf(text: string, { type }: { type?: unknown }): unknown {
  if (type === 'string' && !/^".*"$/s.test(text)) return text
  try {
    return JSON.parse(text)
  } catch {
    throw unusable('its value is not JSON.')
  }
}

/** The value of a model's answer, once it is found on the page and fits the schema. */
export async function verifyValue<Value>(
  answer: unknown,
  { schema, jsonSchema, page }: { schema: Schema<Value>; jsonSchema: { type?: unknown }; page: string },
): Promise<Value> {
  const parsed = answerSchema.safeParse(answer, { reportInput: true })
  if (!parsed.success) throw unusable(describeIssue(answerSchema, parsed.error.issues[0]!))
  const { reason, value } = parsed.data
  if (value === null)
    throw new ProofrunError('not_found', `The model did not find it on the page: ${truncate(reason, 1000)}`)

  const json = jsonOf(value, jsonSchema)
  // Before the schema, whose transforms may change the strings.
  const invented = stringsIn(json).find((text) => normalizeText(text) !== '' && !isQuoteOf(page, text))
  if (invented !== undefined)
    throw unusable(`it gives ${JSON.stringify(truncate(invented, 200))}, which is not on the page.`)

  const validation = (await schema['~standard'].validate(json)) as Validation
  const [issue] = validation.issues ?? []
  if (!issue) return validation.value as Value
  const keys = (issue.path ?? []).map((step) => String(typeof step === 'object' ? step.key : step))
  const where = keys.length > 0 ? ` at ${keys.join('.')}` : ''
  throw unusable(
    `its value ${truncate(JSON.stringify(json), 200)} does not fit the schema${where}: ${issue.message}`,
  )
}
