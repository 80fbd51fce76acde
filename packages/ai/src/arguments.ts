import { readOptions, type Secrets, type Target, targetOf } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { z } from 'zod'
import { maxStepsSchema } from './config.ts'
import { fillIn, type Values, VOLATILE } from './pins/pattern.ts'
import type { CheckOptions, JudgeRequest } from './types.ts'

export type EvidenceKind = JudgeRequest['evidence'][number]['kind']

export interface Criterion {
  id: string
  /** As written. Pins are kept under it. */
  claim: string
  /** With the values filled in. */
  requirement: string
}

/** What one call asks for. Its texts are masked. */
export interface Check {
  criteria: Criterion[]
  values: Values
  within: Target | undefined
  mode: 'required' | 'advisory'
  kinds: EvidenceKind[]
  text: string | undefined
  timeout: number | undefined
}

const sentence = z.string().regex(/\S/)
const claimSchema = z.union([
  sentence.transform((claim): Record<string, string> => ({ c1: claim })),
  z.record(sentence, sentence).refine((criteria) => Object.keys(criteria).length > 0),
])

const optionsSchema = z
  .strictObject({
    values: z.record(
      z.string(),
      z.union([z.string(), z.number(), z.boolean()], 'expected a string, a number or a boolean'),
    ),
    within: z.custom((value) => !!targetOf(value), 'expected a Locator'),
    mode: z.enum(['required', 'advisory']),
    evidence: z.array(z.enum(['aria', 'screenshot', 'console', 'network'])),
    text: z.string(),
    timeout: z.number().nonnegative(),
  } satisfies Record<keyof CheckOptions, z.ZodType>)
  .partial()

export const extractOptionsSchema = optionsSchema.pick({ within: true, timeout: true })

export const actOptionsSchema = optionsSchema
  .pick({ values: true, within: true, timeout: true })
  .extend({ maxSteps: maxStepsSchema.optional() })

export function requireFreeNames(values: object): void {
  const reserved = Object.keys(values).find((name) => VOLATILE.has(name))
  if (reserved) throw usageError(`A value cannot be named "${reserved}": in a pin, that is any ${reserved}.`)
}

export function readArguments(claim: unknown, options: unknown, secrets: Secrets): Check {
  const claims = claimSchema.safeParse(claim)
  if (!claims.success) throw usageError('ai.check takes a sentence, or an object of one sentence or more.')
  const {
    values: given = {},
    within,
    mode = 'required',
    evidence,
    text,
    timeout,
  } = readOptions('ai.check', optionsSchema, options)

  requireFreeNames(given)
  const values = new Map(Object.entries(given).map(([name, value]) => [name, secrets.mask(String(value))]))

  const kinds = new Set<EvidenceKind>(evidence ?? (text === undefined || within ? ['aria'] : []))
  if (text !== undefined) kinds.add('text')
  if (kinds.size === 0) throw usageError('ai.check has nothing to judge. Give it some `evidence`, or `text`.')

  const criteria = Object.entries(claims.data).map(([id, written]) => ({
    id: secrets.mask(id),
    claim: secrets.mask(written),
    requirement: secrets.mask(fillIn(written, values)),
  }))
  const masked = text && secrets.mask(text)
  return { criteria, values, within: targetOf(within), mode, kinds: [...kinds], text: masked, timeout }
}
