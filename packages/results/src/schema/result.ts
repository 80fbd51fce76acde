import { z } from 'zod'
import { failureSchema, locationSchema } from './failure.ts'
import {
  browserSchema,
  deviceSchema,
  diagnosticsSchema,
  evidenceSchema,
  evidenceStatusSchema,
  gapSchema,
  leftoverSchema,
  outcomeSchema,
  recordsSchema,
  stepSchema,
} from './records.ts'

export const SCHEMA_VERSION = 1

export const testIdentitySchema = z.object({
  testId: z.string(),
  name: z.string(),
  file: z.string(),
  location: locationSchema,
  describePath: z.array(z.string()),
  profile: z.string(),
  /** Absent in a project whose config has no `targets`. */
  target: z.string().optional(),
  /** The apps that it declared, each with the profile whose login it had and the target that it ran on. */
  variant: z
    .record(z.string(), z.object({ profile: z.string().optional(), target: z.string().optional() }))
    .optional(),
  /** `variant` as one text, equal for equal choices: `admin:staff@phone,guest@chromium`. */
  variantKey: z.string().optional(),
  tags: z.array(z.string()).optional(),
  /** The id of its case document. */
  case: z.string().optional(),
  /** Whether it declared writes in the run's environment. */
  writes: z.boolean().optional(),
  /** Marks work done for the tests, such as a scripted sign-in. It is outside `counts`. */
  setup: z.boolean().optional(),
})
export type TestIdentity = z.infer<typeof testIdentitySchema>

export const executionSchema = z.object({
  configHash: z.string(),
  runtime: z.object({ node: z.string(), platform: z.string() }),
  browser: browserSchema.optional(),
  /** The browser of each app that it opened. */
  apps: z.record(z.string(), browserSchema).optional(),
  /** The browser state an attempt starts from. `fresh` is no cookies and no storage; `login` is the profile's login. */
  startingState: z.string(),
})
export type Execution = z.infer<typeof executionSchema>

const attemptSchema = z.object({
  attemptId: z.string(),
  ...outcomeSchema.shape,
  durationMs: z.number(),
  assertionCount: z.number(),
  steps: z.array(stepSchema),
  /** Steps that ran but were not recorded, because the attempt had too many. */
  droppedSteps: z.number().optional(),
  execution: executionSchema,
  diagnostics: diagnosticsSchema.optional(),
  ...recordsSchema.omit({ removals: true }).shape,
  leftovers: z.array(leftoverSchema.pick({ id: true, label: true })).optional(),
  evidenceStatus: evidenceStatusSchema.optional(),
  evidence: z.array(evidenceSchema),
})
export type AttemptResult = z.infer<typeof attemptSchema>

const testSchema = z.object({
  ...testIdentitySchema.shape,
  ...attemptSchema.shape,
  flaky: z.boolean().optional(),
  /** The attempts before the last one, oldest first. The test's own fields describe the last. */
  attempts: z.array(attemptSchema).optional(),
})
export type TestResult = z.infer<typeof testSchema>

const fileSchema = z.object({
  file: z.string(),
  /** SHA-256 of the test file as it ran. */
  sha256: z.string().optional(),
  collection: z.enum(['ok', 'failed']),
  failure: failureSchema.optional(),
  /** Tests that `.only` or the runner's own filters left out. */
  unselected: z.number().optional(),
  tests: z.array(testSchema),
})
export type FileResult = z.infer<typeof fileSchema>

export const selectionSchema = z.object({
  env: z.string().optional(),
  profiles: z.array(z.string()),
  profilesLeftOut: z.array(z.string()).optional(),
  targets: z.array(z.string()).optional(),
  targetsLeftOut: z.array(z.string()).optional(),
  /** The run options in force, by flag name. */
  options: z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string())])),
  /** The runner's own `-t` pattern. */
  testNamePattern: z.string().optional(),
  shard: z.object({ index: z.number(), total: z.number() }).optional(),
  commit: z.string().optional(),
})
export type Selection = z.infer<typeof selectionSchema>

export const runnerSchema = z.object({ name: z.string(), version: z.string() })
export type RunnerInfo = z.infer<typeof runnerSchema>

export const runStatusSchema = z.enum(['passed', 'failed', 'error', 'interrupted', 'running'])
export type RunStatus = z.infer<typeof runStatusSchema>

export const resultSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  runId: z.string(),
  proofrunVersion: z.string(),
  runner: runnerSchema,
  startedAt: z.string(),
  /** Null while the run is in progress. For a killed run, the time of its last event. */
  finishedAt: z.string().nullable(),
  durationMs: z.number(),
  status: runStatusSchema,
  /** Speaks of the e2e tests alone. Null while the run is in progress. */
  exitCode: z.number().nullable(),
  complete: z.boolean(),
  counts: z.object({
    passed: z.number(),
    failed: z.number(),
    error: z.number(),
    notRun: z.number(),
    inconclusive: z.number(),
    skipped: z.number(),
  }),
  browser: browserSchema.nullable(),
  browsers: z.array(browserSchema),
  natives: z.array(z.object({ name: z.string(), ...deviceSchema.partial().shape })),
  failure: failureSchema.optional(),
  selection: selectionSchema,
  /** Of a merged run: the runs that it was made from. */
  shards: z.array(z.object({ index: z.number(), total: z.number(), runId: z.string() })).optional(),
  /** Present when `.only` left tests out: where it stands, and how many of the collected tests it kept. */
  narrowed: z.object({ only: z.array(locationSchema), kept: z.number(), collected: z.number() }).optional(),
  /** Host checks whose `tests` pattern matched no test of this run. */
  unusedHostChecks: z.array(z.string()).optional(),
  /** What this run left in its environment, then what earlier ones had left when it began. */
  leftovers: z.array(leftoverSchema).optional(),
  baselinesWritten: z.array(z.string()).optional(),
  /** The pins files that the run wrote to. */
  pinsWritten: z.array(z.string()).optional(),
  ai: z
    .object({ calls: z.number(), inputTokens: z.number(), outputTokens: z.number(), replayed: z.number() })
    .optional(),
  /** Of every attempt together. Each gap is listed once, with the tests that have it. */
  evidenceStatus: evidenceStatusSchema
    .extend({ gaps: z.array(gapSchema.extend({ testIds: z.array(z.string()) })).optional() })
    .optional(),
  files: z.array(fileSchema),
})
export type Result = z.infer<typeof resultSchema>
export type Counts = Result['counts']
