import type { Extension } from '@proofrun/core'
import { screenshotMatcher, type VisualSettings } from './matcher.ts'

export { compare } from './compare.ts'
export { screenshotsConfig } from './config.ts'
export { acceptBaselines, type Accepted } from './review/accept.ts'
export { type Adoption, importBaselines } from './review/import.ts'
export { listImages, type TestImages } from './review/list.ts'
export { type BaselinePruning, pruneBaselines } from './review/prune.ts'
export { pdf } from './pdf/document.ts'
export { type RenderedPdf, renderPdf } from './pdf/render.ts'
export type * from './pdf/types.ts'
export type * from './types.ts'
export { acceptCommand, unmatchedUpdates } from './update.ts'

export function visualExtension(settings: VisualSettings): Extension {
  return { matchers: { toHaveScreenshot: screenshotMatcher(settings) } }
}
