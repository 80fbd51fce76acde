import { z } from 'zod'
import type { Judge, JudgeRequest } from '../types.ts'

/** What a judge sent back, before anything in it is believed. */
export interface Reply {
  answer?: unknown
  /** Why the reply holds no answer. */
  flaw?: string
  inputTokens: number
  outputTokens: number
}

/** A model or a `judge` function, behind one face. */
export interface Asker {
  /** How the record of a check names it. */
  identity: { model: string; promptVersion?: number }
  /** Rejects when nothing came back. */
  ask(request: JudgeRequest): Promise<Reply>
}

const tokens = z.number().nonnegative().catch(0)
const usageSchema = z
  .object({ inputTokens: tokens, outputTokens: tokens })
  .catch({ inputTokens: 0, outputTokens: 0 })

/** Counts that are absent or make no sense are 0. */
export function tokensOf(usage: unknown): Pick<Reply, 'inputTokens' | 'outputTokens'> {
  return usageSchema.parse(usage)
}

export function functionAsker(judge: Judge): Asker {
  return {
    identity: { model: 'the judge function' },
    async ask(request) {
      const answer: unknown = await judge(request)
      return { answer, ...tokensOf((answer as { usage?: unknown } | null | undefined)?.usage) }
    },
  }
}
