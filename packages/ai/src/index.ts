import { type Attempt, type Extension, type Page, targetOf } from '@proofrun/core'
import { Actor } from './act/actor.ts'
import { planningOf } from './act/planner.ts'
import { Checker } from './check.ts'
import type { AiSettings } from './config.ts'
import { extract } from './extract/extract.ts'
import { Calls } from './judge/calls.ts'
import { askerOf } from './judge/model.ts'
import { Replies } from './judge/replies.ts'
import type { Ai } from './types.ts'

export { plannerOf } from './act/planner.ts'
export type * from './act/types.ts'
export { aiConfig } from './config.ts'
export type { StoredPage } from './eval/cases.ts'
export { type Score, scoreJudge, type Scoring } from './eval/run.ts'
export type { Answered, Share } from './eval/score.ts'
export { loadSdk, nameOfModel } from './judge/model.ts'
export { gatePin } from './pins/gate.ts'
export { replay } from './pins/replay.ts'
export { parsePin } from './pins/schema.ts'
export { droppedValues } from './pins/stated-values.ts'
export type { Pin, PinClause, PinMatch, PinQuery, Trees } from './pins/types.ts'
export * from './review/list.ts'
export * from './review/pending.ts'
export * from './review/prune.ts'
export type * from './types.ts'

export function aiExtension(settings: AiSettings): Extension {
  const { tempDir, config } = settings
  const means = {
    settings,
    asker: askerOf(config),
    planning: planningOf(config),
    calls: new Calls(tempDir, config),
    replies: new Replies(tempDir),
  }
  const checkers = new WeakMap<Attempt, Checker>()
  const actors = new WeakMap<Attempt, Actor>()

  function create(attempt: Attempt, { page }: Record<string, unknown>): Ai {
    const target = targetOf(page)!
    const checker = new Checker(target, means)
    checkers.set(attempt, checker)
    const actor = new Actor(page as Page, means)
    actors.set(attempt, actor)
    return {
      act: (instruction, options) => actor.act(instruction, options),
      check: (claim, options) => checker.check(claim, options),
      extract: (description, schema, options) => extract({ description, schema, options }, target, means),
    }
  }
  return {
    fixtures: { ai: { needs: ['page'], create } },
    // A test that has failed keeps the steps that were borne out before. One that has not may yet fail as it closes.
    async beforeClose(attempt) {
      if (attempt.failures.length + attempt.cleanupFailures.length > 0) actors.get(attempt)?.conclude(attempt)
    },
    afterPass(attempt) {
      checkers.get(attempt)?.writePins(attempt)
      actors.get(attempt)?.conclude(attempt)
    },
  }
}
