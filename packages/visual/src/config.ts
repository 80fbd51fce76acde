import { z } from 'zod'
import type { ScreenshotsConfig } from './types.ts'

/** What the config sets for every comparison, and one comparison may set for itself. */
export const SETTINGS = {
  threshold: z.number().min(0).max(1),
  maxDiffPixels: z.int().nonnegative(),
  maxDiffPixelRatio: z.number().min(0).max(1),
  perPlatform: z.boolean(),
  animations: z.enum(['disabled', 'allow']),
  caret: z.enum(['hide', 'initial']),
  scale: z.enum(['css', 'device']),
  style: z.string(),
} satisfies { [Name in keyof Required<ScreenshotsConfig>]: z.ZodType<ScreenshotsConfig[Name]> }

export const DEFAULTS = {
  // In OKLab #ffffff and #eeeeee are about 0.06 apart, so pixelmatch's own 0.1 takes them for equal.
  threshold: 0.04,
  perPlatform: true,
  animations: 'disabled',
  caret: 'hide',
  scale: 'css',
} satisfies ScreenshotsConfig

export const screenshotsConfig = z.strictObject(SETTINGS).partial()
