import { type Locator, readOptions } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { z } from 'zod'
import { DEFAULTS, SETTINGS } from './config.ts'
import type { ScreenshotsConfig, ToHaveScreenshotOptions } from './types.ts'

const length = z.number().positive()
const optionsSchema = z
  .strictObject({
    ...SETTINGS,
    mask: z.array(z.custom<Locator>()),
    maskColor: z.string(),
    fullPage: z.boolean(),
    clip: z.strictObject({ x: z.number(), y: z.number(), width: length, height: length }),
    omitBackground: z.boolean(),
    timeout: z.number().nonnegative(),
  })
  .partial()

export type Options = ToHaveScreenshotOptions & { threshold: number; perPlatform: boolean }

function definedIn<Given extends object>(given: Given): Given {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) as Given
}

/** The name, if there is one, and the call's options over the config's. */
export function readArguments(
  args: readonly unknown[],
  config: ScreenshotsConfig,
  onElement: boolean,
): { name: string | undefined; options: Options } {
  const [first, second] = args
  const named = typeof first === 'string' || Array.isArray(first)
  const name = named
    ? [first]
        .flat()
        .join('/')
        .replace(/\.png$/i, '')
    : undefined
  if (name?.trim() === '') throw usageError('The name of a screenshot cannot be empty.')

  const own = readOptions('toHaveScreenshot', optionsSchema, named ? second : (first ?? second))
  if (onElement && (own.fullPage || own.clip))
    throw usageError('`fullPage` and `clip` are for a page. The picture of a locator is its element.')
  return { name, options: { ...DEFAULTS, ...definedIn(config), ...definedIn(own) } }
}
