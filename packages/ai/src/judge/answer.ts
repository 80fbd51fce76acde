import { z } from 'zod'

// `reason` and `quotes` come before `verdict`, so that a model has written them when it decides.
const criterionSchema = z.object({
  id: z.string(),
  reason: z.string(),
  quotes: z.array(z.object({ evidence: z.string(), text: z.string() })),
  verdict: z.enum(['pass', 'fail', 'inconclusive']),
  pin: z.unknown().optional(),
})
export type CriterionAnswer = z.infer<typeof criterionSchema>

const inLowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value)

/** What is accepted from any judge. */
export const answerSchema = z.object({
  // A provider that enforces an enum may still not enforce its letter case.
  criteria: z.array(
    criterionSchema.extend({ verdict: z.preprocess(inLowerCase, criterionSchema.shape.verdict) }),
  ),
})

/** What a provider is asked for. Some refuse optional keys and recursion, so a pin is a string or null. */
export const outputSchema = z.object({
  criteria: z.array(criterionSchema.extend({ pin: z.string().nullable() })),
})
