import { types } from 'node:util'
import { aiConfig } from '@proofrun/ai'
import { CONTEXT_OPTIONS, describeIssue, oneOrMany, webAddress } from '@proofrun/core'
import { profilesConfig, gateConfig } from '@proofrun/profiles'
import { type Reporter, usageError } from '@proofrun/results'
import { screenshotsConfig } from '@proofrun/visual'
import { distance } from 'fastest-levenshtein'
import { z } from 'zod'
import { appsSchema } from './apps.ts'
import type { Config, Preparation } from './config.ts'
import { knowledgeSchema } from './knowledge.ts'
import { targetsSchema } from './targets.ts'
import { describeMovedKey, MOVED_FROM_USE } from './playwright-keys.ts'

const RECORDING_MODES = ['off', 'on', 'retain-on-failure', 'on-retry'] as const

const milliseconds = z
  .number()
  .min(0)
  .max(2 ** 31 - 1)
const textMatch = z.custom<string | RegExp>(
  (value) => types.isRegExp(value) || (typeof value === 'string' && value !== ''),
  'expected text or a regular expression',
)
const callback = <Fn>(): z.ZodType<Fn> =>
  z.custom<Fn>((value) => typeof value === 'function', 'expected a function')
const uniqueIds = [
  (items: { id: string }[]) => new Set(items.map(({ id }) => id)).size === items.length,
  'expected no id twice',
] as const

const hostChecksSchema = z
  .array(
    z
      .strictObject({
        id: z.string().min(1),
        url: textMatch.optional(),
        text: textMatch.optional(),
        absent: textMatch.optional(),
        tests: textMatch.optional(),
      })
      .refine(({ url, text, absent }) => url ?? text ?? absent, 'expected one of url, text and absent'),
  )
  .refine(...uniqueIds)

const reporter = z.custom<Reporter>((value) => {
  const { name, onEvent, onEnd } = (typeof value === 'object' ? (value ?? {}) : {}) as Partial<
    Record<keyof Reporter, unknown>
  >
  return typeof name === 'string' && [onEvent, onEnd].some((hook) => typeof hook === 'function')
}, 'expected a reporter, such as junit() or { name, onEnd }')

/** Other keys are values for the user's own options, unless they look like a slip for one of ours. */
const use = z
  .looseObject(CONTEXT_OPTIONS)
  .partial()
  .check(({ value, issues }) => {
    for (const key of Object.keys(value).filter((each) => !(each in CONTEXT_OPTIONS))) {
      const isSlip = Object.keys(CONTEXT_OPTIONS).some(
        (known) => distance(known.toLowerCase(), key.toLowerCase()) <= (known.length > 7 ? 2 : 1),
      )
      if (Object.hasOwn(MOVED_FROM_USE, key))
        issues.push({ code: 'custom', path: [key], message: MOVED_FROM_USE[key], input: value })
      else if (isSlip) issues.push({ code: 'unrecognized_keys', keys: [key], input: value })
    }
  })

const shape = {
  baseURL: webAddress.optional(),
  webServer: oneOrMany(
    z.strictObject({
      command: z.string().min(1),
      url: webAddress,
      reuseExistingServer: z.boolean().default(false),
      timeout: milliseconds.default(60_000),
      cwd: z.string().default('.'),
      env: z.record(z.string(), z.string().optional()).default({}),
    }),
  ).default([]),
  testMatch: oneOrMany(z.string().min(1)).optional(),
  timeouts: z
    .strictObject({
      test: milliseconds.default(30_000),
      action: milliseconds.default(10_000),
      navigation: milliseconds.default(30_000),
      assertion: milliseconds.default(5000),
      cleanup: milliseconds.default(10_000),
      ai: milliseconds.default(30_000),
      run: milliseconds.default(0),
    })
    .prefault({}),
  retries: z.int().min(0).max(100).default(0),
  failOnFlaky: z.boolean().default(false),
  workers: z.int().min(1).max(256).optional(),
  overlap: z.int().min(1).max(64).default(1),
  targets: targetsSchema.optional(),
  apps: appsSchema.optional(),
  use: use.default({}),
  reporters: z.array(reporter).optional(),
  outputDir: z.string().min(1).default('.proofrun'),
  requireAssertions: z.boolean().default(true),
  hostChecks: hostChecksSchema.default([]),
  prepare: z
    .array(
      z.strictObject({
        id: z.string().min(1),
        run: callback<Preparation['run']>(),
        undo: callback<NonNullable<Preparation['undo']>>().optional(),
      }),
    )
    .refine(...uniqueIds)
    .default([]),
  diagnostics: z
    .strictObject({
      strict: z
        .strictObject({
          pageErrors: z.boolean(),
          consoleErrors: z.boolean(),
          httpErrors: z.boolean(),
          allow: z.array(textMatch),
        })
        .partial(),
      requireComplete: z.boolean(),
      a11y: z.boolean(),
    })
    .partial()
    .default({}),
  recording: z.enum([...RECORDING_MODES, 'required']).default('off'),
  trace: z.enum(RECORDING_MODES).default('off'),
  recordSecrets: z.boolean().default(false),
  secrets: z
    .strictObject({ file: z.string(), env: z.array(z.string()) })
    .partial()
    .default({}),
  signin: callback<NonNullable<Config['signin']>>().optional(),
  ...profilesConfig,
  ...gateConfig,
  screenshots: screenshotsConfig.prefault({}),
  ai: aiConfig.prefault({}),
  knowledge: knowledgeSchema.optional(),
} satisfies Record<keyof Config, z.ZodType>

const configSchema = z.strictObject(shape)
export type ResolvedConfig = z.output<typeof configSchema>

/** `where` names the config in the message about a mistake. */
export function parseConfig(given: unknown, where: string): ResolvedConfig {
  const parsed = configSchema.safeParse(given, { reportInput: true })
  if (parsed.success) return parsed.data
  const { issues } = parsed.error
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!
  throw usageError(`${where}: ${describeMovedKey(issue) ?? describeIssue(configSchema, issue)}`)
}
