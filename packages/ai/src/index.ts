import type { Extension } from '@proofrun/core'
import type { AiSettings } from './config.ts'

export { aiConfig } from './config.ts'
export type * from './pins/types.ts'
export type * from './types.ts'

export function aiExtension(_settings: AiSettings): Extension {
  return { fixtures: {} }
}
