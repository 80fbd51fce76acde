import { type Attempt, type Extension, targetOf } from '@proofrun/core'
import { Checker } from './check.ts'
import type { AiSettings } from './config.ts'
import { functionAsker } from './judge/asker.ts'
import { modelAsker } from './judge/model.ts'
import { Replies } from './judge/replies.ts'
import type { Ai } from './types.ts'

export { aiConfig } from './config.ts'
export type { Pin, PinClause, PinMatch, PinQuery } from './pins/types.ts'
export type * from './types.ts'

export function aiExtension(settings: AiSettings): Extension {
  const { model, judge } = settings.config
  const asker = model ? modelAsker(model, settings.config) : judge && functionAsker(judge)
  // A worker outlives a run in watch mode, and replies must not.
  let run: { dir: string; replies: Replies } | undefined

  function create({ host }: Attempt, { page }: Record<string, unknown>): Ai {
    if (run?.dir !== host.runDir) run = { dir: host.runDir, replies: new Replies() }
    const checker = new Checker(targetOf(page)!, { settings, asker, replies: run.replies })
    return { check: (claim, options) => checker.check(claim, options) }
  }
  return { fixtures: { ai: { needs: ['page'], create } } }
}
