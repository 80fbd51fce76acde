import { z } from 'zod'
import { failureSchema, locationSchema } from './failure.ts'
import {
  browserSchema,
  diagnosticsSchema,
  evidenceStatusSchema,
  leftoverSchema,
  outcomeSchema,
  recordsSchema,
  stepSchema,
} from './records.ts'
import { executionSchema, resultSchema, runnerSchema, selectionSchema, testIdentitySchema } from './result.ts'

const stopReasonSchema = z.enum(['SIGINT', 'SIGTERM', 'cancelled', 'bail', 'timeout'])
export type StopReason = z.infer<typeof stopReasonSchema>

const plannedTestSchema = testIdentitySchema.extend({ hostChecks: z.array(z.string()).optional() })
export type PlannedTest = z.infer<typeof plannedTestSchema>

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), time: z.number(), ...shape })
}

const file = z.string()
const attemptId = z.string()

export const eventSchema = z.discriminatedUnion('type', [
  event('run.started', {
    schemaVersion: z.number(),
    runId: z.string(),
    proofrunVersion: z.string(),
    runner: runnerSchema,
    pid: z.number(),
    selection: selectionSchema,
    execution: executionSchema,
    /** Every test file the runner means to run. */
    files: z.array(file),
    /** Of a shard: the files of all shards together, where the runner tells. */
    allFiles: z.array(file).optional(),
    /** Of a shard: a hash for each config key that all shards must agree on. */
    settings: z.record(z.string(), z.string()).optional(),
    shards: resultSchema.shape.shards,
    /** What earlier runs left in the environment. */
    leftovers: z.array(leftoverSchema).optional(),
    rules: z.object({
      failOnFlaky: z.boolean(),
      forbidOnly: z.boolean(),
      hostChecks: z.array(z.string()),
    }),
  }),
  /** Something that makes the whole run unreliable: bad config, a server that is down, lost output. */
  event('run.failed', { failure: failureSchema }),
  event('run.stopped', { reason: stopReasonSchema }),
  event('run.ended', {}),
  /** An exception or rejection that no test was waiting for. */
  event('error.unhandled', { file: file.optional(), failure: failureSchema }),
  event('file.started', { file, sha256: z.string(), pid: z.number() }),
  event('file.planned', {
    file,
    tests: z.array(plannedTestSchema),
    collected: z.number(),
    only: z.array(locationSchema),
  }),
  event('file.failed', { file, failure: failureSchema }),
  event('file.ended', { file }),
  /** In a merged run: the file's shard was stopped, which is why any of its work is undone. */
  event('file.stopped', { file, failure: failureSchema }),
  /** `setup` introduces work that no file planned, such as a scripted sign-in. */
  event('attempt.started', {
    attemptId,
    testId: z.string(),
    setup: testIdentitySchema.optional(),
    /** In a merged run: that of the attempt's shard, where it is not the run's. */
    execution: executionSchema.optional(),
  }),
  event('attempt.state', { attemptId, startingState: z.string() }),
  event('attempt.browser', { attemptId, browser: browserSchema, app: z.string().optional() }),
  event('attempt.recorded', { attemptId, records: recordsSchema }),
  /** The last one stands. One written as recording begins says what is lost if the worker dies. */
  event('attempt.evidence', { attemptId, evidenceStatus: evidenceStatusSchema }),
  /** Written by the watchdog just before it ends a worker whose thread is blocked. */
  event('attempt.blocked', { attemptId, failure: failureSchema }),
  event('attempt.ended', {
    attemptId,
    outcome: outcomeSchema,
    assertionCount: z.number(),
    droppedSteps: z.number().optional(),
    diagnostics: diagnosticsSchema.optional(),
  }),
  event('step.started', {
    attemptId,
    step: stepSchema.pick({ index: true, parent: true, kind: true, title: true, location: true }),
  }),
  event('step.ended', {
    attemptId,
    index: z.number(),
    status: z.enum(['passed', 'failed']),
    variables: stepSchema.shape.variables,
  }),
])

/** One line of a run's event log. `time` is in milliseconds since the epoch. */
export type RunEvent = z.infer<typeof eventSchema>
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>

type Untimed<Event> = Event extends unknown ? Omit<Event, 'time'> : never
/** An event before its writer stamps it. */
export type NewEvent = Untimed<RunEvent>
