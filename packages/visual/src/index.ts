import type { Extension } from '@proofrun/core'
import { screenshotMatcher, type VisualSettings } from './matcher.ts'

export { screenshotsConfig } from './config.ts'
export type * from './types.ts'
export { unmatchedUpdates } from './update.ts'

export function visualExtension(settings: VisualSettings): Extension {
  return { matchers: { toHaveScreenshot: screenshotMatcher(settings) } }
}
