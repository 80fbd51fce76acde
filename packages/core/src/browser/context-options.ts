import { usageError } from '@proofrun/results'
import { z } from 'zod'
import { describeIssue } from '../schema-issue.ts'
import type { ContextOptions, StorageState } from './types/context.ts'

const size = z.strictObject({ width: z.int().positive(), height: z.int().positive() })
const isState = (value: unknown): boolean =>
  typeof value === 'string' || (typeof value === 'object' && !!value)

export const webAddress = z.url({ protocol: /^https?$/, error: 'expected an http or https URL' })

export const CONTEXT_OPTIONS = {
  baseURL: webAddress,
  viewport: size.nullable(),
  screen: size,
  deviceScaleFactor: z.number().positive(),
  isMobile: z.boolean(),
  hasTouch: z.boolean(),
  userAgent: z.string(),
  locale: z.string(),
  timezoneId: z.string(),
  geolocation: z.strictObject({
    latitude: z.number(),
    longitude: z.number(),
    accuracy: z.number().optional(),
  }),
  permissions: z.array(z.string()),
  offline: z.boolean(),
  extraHTTPHeaders: z.record(z.string(), z.string()),
  httpCredentials: z.strictObject({
    username: z.string(),
    password: z.string(),
    origin: z.string().optional(),
    send: z.enum(['always', 'unauthorized']).optional(),
  }),
  proxy: z.strictObject({
    server: z.string(),
    bypass: z.string().optional(),
    username: z.string().optional(),
    password: z.string().optional(),
  }),
  ignoreHTTPSErrors: z.boolean(),
  javaScriptEnabled: z.boolean(),
  bypassCSP: z.boolean(),
  acceptDownloads: z.boolean(),
  serviceWorkers: z.enum(['allow', 'block']),
  storageState: z.custom<string | StorageState>(isState, 'expected a file name or a saved state'),
  testIdAttribute: z.string().min(1),
  colorScheme: z.enum(['light', 'dark', 'no-preference']).nullable(),
  contrast: z.enum(['more', 'no-preference']).nullable(),
  forcedColors: z.enum(['active', 'none']).nullable(),
  reducedMotion: z.enum(['reduce', 'no-preference']).nullable(),
} satisfies { [Name in keyof Required<ContextOptions>]: z.ZodType<ContextOptions[Name]> }

export const DEFAULT_VIEWPORT = Object.freeze({ width: 1280, height: 720 })

export const CONTEXT_OPTION_NAMES = Object.keys(CONTEXT_OPTIONS)

const optionsSchema = z.strictObject(CONTEXT_OPTIONS).partial()

export function parseContextOptions(options: ContextOptions): ContextOptions {
  const parsed = optionsSchema.safeParse(options, { reportInput: true })
  if (parsed.success) return parsed.data
  throw usageError(`Invalid context options: ${describeIssue(optionsSchema, parsed.error.issues[0]!)}`)
}
