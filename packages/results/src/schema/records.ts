import { z } from 'zod'
import { actConfirmedSchema, actFields } from './acts.ts'
import { failureSchema, locationSchema } from './failure.ts'

/** A file of the run folder, relative to it. */
const artifactPath = z.string()

export const stepSchema = z.object({
  index: z.number(),
  /** The index of the enclosing `test.step` or hook. */
  parent: z.number().optional(),
  kind: z.enum(['step', 'hook', 'action', 'read', 'wait', 'assertion', 'ai']),
  title: z.string(),
  location: locationSchema.optional(),
  status: z.enum(['passed', 'failed', 'unfinished']),
  /** Milliseconds from the start of the attempt. */
  startMs: z.number(),
  durationMs: z.number(),
  /** What the step typed, expected or received. */
  variables: z.record(z.string(), z.string()).optional(),
})
export type Step = z.infer<typeof stepSchema>

export const evidenceSchema = z.object({
  /** `screenshot`, `aria`, `console`, `network`, `output`, `attachment`, or a kind that a later release adds. */
  kind: z.string(),
  path: artifactPath,
  name: z.string().optional(),
  step: z.number().optional(),
})
export type Evidence = z.infer<typeof evidenceSchema>

/** How a criterion stood with its pin. Absent where no pin could have decided. */
const pinningSchema = z.object({
  /** With the test's profile, these say which entry of the pins file is the criterion's. */
  test: z.string(),
  claim: z.string(),
  scope: z.string().optional(),
  occurrence: z.number(),
  state: z.enum(['held', 'stale', 'missing']),
  /** The pin that was replayed, a sentence for each clause. */
  stored: z.array(z.string()).optional(),
  /** The judge's pin, if it cleared the gate. It is written when the test passes. */
  offered: z.array(z.string()).optional(),
  /** Why the judge's pin was not taken. */
  refusal: z.string().optional(),
})
export type Pinning = z.infer<typeof pinningSchema>

const costFields = {
  model: z.string().optional(),
  promptVersion: z.number().optional(),
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
}

const criterionSchema = z.object({
  id: z.string(),
  requirement: z.string(),
  verdict: z.enum(['pass', 'fail', 'inconclusive']),
  reason: z.string(),
  quotes: z.array(z.object({ evidence: z.string(), text: z.string() })),
  pin: pinningSchema.optional(),
})
export type CriterionResult = z.infer<typeof criterionSchema>

export const evaluationSchema = z.object({
  checkId: z.string(),
  step: z.number().optional(),
  mode: z.enum(['required', 'advisory']),
  verdict: z.enum(['pass', 'fail', 'inconclusive', 'error', 'cancelled', 'not_run']),
  source: z.enum(['pin', 'judge']),
  /** False for a pass that rests only on quotes of images, which code cannot verify. */
  grounded: z.boolean().optional(),
  criteria: z.array(criterionSchema),
  evidence: z.array(z.object({ id: z.string(), kind: z.string(), path: artifactPath })),
  /** The trees and values that a pin is tried on afterwards. Kept when a pin is missing or stale. */
  snapshot: artifactPath.optional(),
  error: z.string().optional(),
  ...costFields,
  durationMs: z.number(),
})
export type Evaluation = z.infer<typeof evaluationSchema>

const extractionSchema = z.object({
  step: z.number().optional(),
  description: z.string(),
  evidence: artifactPath.optional(),
  ...costFields,
})
export type Extraction = z.infer<typeof extractionSchema>

const actSchema = z.object({ ...actFields, ...costFields })
export type Act = z.infer<typeof actSchema>

/** What asking a model took. */
export type Cost = Pick<Extraction, keyof typeof costFields>

const pinWrittenSchema = z.object({
  checkId: z.string(),
  criterion: z.string(),
  /** The pins file, relative to the project root. */
  file: z.string(),
})

export const screenshotSchema = z.object({
  name: z.string(),
  step: z.number().optional(),
  status: z.enum(['matched', 'different', 'missing', 'written']),
  /** The baseline file, relative to the project root. */
  baseline: z.string(),
  expected: artifactPath.optional(),
  actual: artifactPath.optional(),
  diff: artifactPath.optional(),
  diffPixels: z.number().optional(),
  /** For `missing` and `different`: whether the picture had stopped changing. Only then can it be accepted. */
  stable: z.boolean().optional(),
  /** The assertion had `.not`. */
  negated: z.boolean().optional(),
})
export type ScreenshotResult = z.infer<typeof screenshotSchema>

const hostCheckSchema = z.object({
  id: z.string(),
  status: z.enum(['passed', 'failed', 'error', 'not_run']),
  message: z.string().optional(),
})
export type HostCheckResult = z.infer<typeof hostCheckSchema>

const choreSchema = z.object({ id: z.string(), status: z.enum(['passed', 'failed']), durationMs: z.number() })

/** Something that a test made and did not remove. */
export const leftoverSchema = z.object({
  id: z.string(),
  label: z.string(),
  testId: z.string(),
  profile: z.string(),
  runId: z.string(),
})
export type Leftover = z.infer<typeof leftoverSchema>

/** A write that the gate kept from leaving. One to the profile's own site also fails the test. */
const stoppedRequestSchema = z.object({
  method: z.string(),
  url: z.string(),
  ownSite: z.boolean(),
  step: z.number().optional(),
})

const annotationSchema = z.object({ type: z.string(), description: z.string().optional() })

const recordingKindSchema = z.enum(['video', 'trace'])
export type RecordingKind = z.infer<typeof recordingKindSchema>

/** A video (H.264 in MP4, at most one for an attempt), or the Playwright trace of one browser context (a zip). */
const recordingSchema = z.object({
  kind: recordingKindSchema,
  path: artifactPath,
  /** Of a video: where it begins, in milliseconds from the start of the attempt, like a step's `startMs`. */
  startMs: z.number().optional(),
  durationMs: z.number().optional(),
  width: z.number().optional(),
  height: z.number().optional(),
})
export type Recording = z.infer<typeof recordingSchema>

/** Something that was asked for and not kept. */
export const gapSchema = z.object({
  kind: recordingKindSchema,
  /** `no_ffmpeg`, `withheld`, `failed`, `truncated`, `no_step_text`, `unsupported`, or one that a later release adds. */
  reason: z.string(),
  /** A whole sentence, then the fix. */
  message: z.string(),
  /** It keeps the run from passing. */
  required: z.boolean().optional(),
})
export type Gap = z.infer<typeof gapSchema>

/** Absent when the config asks for no recording. */
export const evidenceStatusSchema = z.object({
  /** `partial`: something was kept and something was not. `not_requested`: none was due, as with no page. */
  state: z.enum(['complete', 'partial', 'unavailable', 'not_requested']),
  gaps: z.array(gapSchema).optional(),
})
export type EvidenceStatus = z.infer<typeof evidenceStatusSchema>

/** The lists that grow while an attempt runs. */
export const recordsSchema = z
  .object({
    evidence: z.array(evidenceSchema),
    evaluations: z.array(evaluationSchema),
    extractions: z.array(extractionSchema),
    acts: z.array(actSchema),
    actsConfirmed: z.array(actConfirmedSchema),
    pinsWritten: z.array(pinWrittenSchema),
    screenshots: z.array(screenshotSchema),
    recordings: z.array(recordingSchema),
    hostChecks: z.array(hostCheckSchema),
    preparations: z.array(choreSchema),
    cleanups: z.array(choreSchema),
    /** Each `cleanup.add`, and again once it has succeeded. A result has those that never did, as `leftovers`. */
    removals: z.array(z.object({ id: z.string(), label: z.string(), done: z.boolean() })),
    annotations: z.array(annotationSchema),
    stoppedRequests: z.array(stoppedRequestSchema),
  })
  .partial()
export type Records = z.infer<typeof recordsSchema>

const captureSchema = z.object({
  /** `complete` with no records: the app was quiet. `unavailable`: nobody was listening. */
  state: z.enum(['complete', 'partial', 'unavailable', 'disabled']),
  count: z.number(),
  dropped: z.number().optional(),
  path: artifactPath.optional(),
})
export type Capture = z.infer<typeof captureSchema>

export const diagnosticsSchema = z.object({ console: captureSchema, network: captureSchema })
export type Diagnostics = z.infer<typeof diagnosticsSchema>

const recordOrigin = { step: z.number().optional(), atMs: z.number() }

export const consoleRecordSchema = z.object({
  ...recordOrigin,
  /** A console method's name, or `pageerror` for an exception the page did not catch. */
  level: z.string(),
  text: z.string(),
  url: z.string().optional(),
})
export type ConsoleRecord = z.infer<typeof consoleRecordSchema>

export const networkRecordSchema = z.object({
  ...recordOrigin,
  method: z.string(),
  url: z.string(),
  resourceType: z.string(),
  status: z.number().optional(),
  error: z.string().optional(),
  durationMs: z.number().optional(),
})
export type NetworkRecord = z.infer<typeof networkRecordSchema>

export const deviceSchema = z.object({
  platform: z.string(),
  automation: z.string(),
  device: z.string().optional(),
})

export const browserSchema = z.object({
  name: z.string(),
  version: z.string(),
  driver: z.string(),
  /** The device that it emulated. No real one was used. */
  emulated: z.string().optional(),
  /** Present when it is a native app, and no browser. */
  native: deviceSchema.optional(),
})
export type BrowserInfo = z.infer<typeof browserSchema>

export const endingSchema = z.object({
  kind: z.enum([
    'passed',
    'skipped',
    'not_run',
    'assertion_failed',
    'required_check_failed',
    'check_error',
    'inconclusive',
    'evaluation_error',
    'setup_failed',
    'action_failed',
    'timed_out',
    'test_error',
    'crashed',
    'cancelled',
    'outcome_unknown',
    'cleanup_failed',
  ]),
  /** The required check that ended the attempt. */
  checkId: z.string().optional(),
  /** Required host checks that never ran. */
  notRun: z.array(z.string()).optional(),
})
export type Ending = z.infer<typeof endingSchema>

export const testStatusSchema = z.enum(['passed', 'failed', 'error', 'inconclusive', 'not_run', 'skipped'])
export type TestStatus = z.infer<typeof testStatusSchema>

export const outcomeSchema = z.object({
  status: testStatusSchema,
  ending: endingSchema,
  failure: failureSchema.optional(),
  cleanupFailures: z.array(failureSchema).optional(),
  skipReason: z.string().optional(),
  expectedFailure: z.boolean().optional(),
})
export type Outcome = z.infer<typeof outcomeSchema>
