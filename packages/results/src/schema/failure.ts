import { z } from 'zod'

export const failureClassSchema = z.enum([
  'check_failed',
  'host_check_failed',
  'not_found',
  'ambiguous',
  'not_actionable',
  'timeout',
  'test_error',
  'no_assertions',
  'not_awaited',
  'concurrent_commands',
  'evaluation_failed',
  'session_lost',
  'outcome_unknown',
  'setup_failed',
  'cleanup_failed',
  'unsupported',
  'usage',
  'interrupted',
  'reporting_failed',
  'evaluation_error',
  'evaluation_inconclusive',
  'collection_failed',
  'evidence_incomplete',
])
export type FailureClass = z.infer<typeof failureClassSchema>

/** A place in the user's code. `file` is POSIX and relative to the project root; numbers start at 1. */
export const locationSchema = z.object({ file: z.string(), line: z.number(), column: z.number() })
export type Location = z.infer<typeof locationSchema>

const detailFields = {
  locator: z.string().optional(),
  expected: z.string().optional(),
  received: z.string().optional(),
  /** The source lines around `location`, as they were when the test ran. */
  codeFrame: z.string().optional(),
  /** The user's own stack frames, innermost first. */
  stack: z.array(locationSchema).optional(),
}
const failureFields = { class: failureClassSchema, message: z.string(), location: locationSchema.optional() }

export const failureSchema = z.object({
  ...failureFields,
  details: z
    .object({
      ...detailFields,
      /** Failures that came after this one. */
      also: z.array(z.object({ ...failureFields, details: z.object(detailFields).optional() })).optional(),
    })
    .optional(),
})
export type Failure = z.infer<typeof failureSchema>
export type FailureDetails = NonNullable<Failure['details']>
