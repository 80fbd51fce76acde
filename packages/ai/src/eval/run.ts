import { mkdtempSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Secrets } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import type { AiSettings } from '../config.ts'
import { Calls } from '../judge/calls.ts'
import { askerOf } from '../judge/model.ts'
import { askCase } from './ask.ts'
import { type Case, loadCases } from './cases.ts'
import { type Answered, type Figures, figuresOf } from './score.ts'

/** A wrong key or model name, which no further question would get past. */
const REFUSALS = new Set<unknown>([401, 403, 404])
/** After so many questions in a row with no reply, the judge is taken to be out of reach. */
const SILENCES = 3

const NO_JUDGE =
  'There is no model to score. Set `ai: { model }` or `ai: { judge }` in proofrun.config.ts, then run this again.'

export interface Scoring {
  config: AiSettings['config']
  /** For one question. 0 is no limit. */
  limitMs: number
  secrets: Secrets
  /** The most questions to ask. */
  limit?: number
  onProgress?: (done: number, planned: number) => void
}

export interface Score extends Figures {
  model: string
  promptVersion?: number
  /** The questions that were asked, of all in the corpus. */
  asked: { count: number; of: number }
  /** What kept it from asking them all. */
  stoppedBy?: 'limit' | 'maxCalls' | 'error'
  /** With `stoppedBy: 'error'`. */
  error?: string
  answers: Answered[]
}

export async function scoreJudge(scoring: Scoring): Promise<Score> {
  const { config, limitMs, secrets, limit = Infinity, onProgress } = scoring
  const { concurrency, maxCalls = Infinity } = config
  const asker = askerOf(config)
  if (!asker) throw usageError(NO_JUDGE)
  if (maxCalls === 0) throw usageError('ai.maxCalls is 0, so the model cannot be asked anything. Raise it.')

  const all = await loadCases()
  const cases = all.slice(0, Math.min(limit, maxCalls))
  const tempDir = mkdtempSync(path.join(os.tmpdir(), 'proofrun-eval-'))
  const calls = new Calls(tempDir, config)
  const terms = { who: 'The judge', limitMs, mask: (text: string) => secrets.mask(text), onCall() {} }
  let [done, silences] = [0, 0]
  let error: string | undefined

  async function ask(each: Case): Promise<Answered> {
    let status: unknown
    const { answered, replied } = await askCase(each, (request) =>
      calls.make({
        ...terms,
        signal: new AbortController().signal,
        send: (signal) =>
          asker!.ask({ ...request, signal }).catch((thrown: unknown) => {
            status = (thrown as { statusCode?: unknown } | undefined)?.statusCode
            throw thrown
          }),
      }),
    )
    silences = replied ? 0 : silences + 1
    if (REFUSALS.has(status) || silences >= SILENCES) error ??= answered.reason
    onProgress?.(++done, cases.length)
    return answered
  }

  const answers: Answered[] = []
  let next = 0
  async function work(end: number): Promise<void> {
    while (next < end) {
      if (error !== undefined) return
      const index = next++
      answers[index] = await ask(cases[index]!)
    }
  }
  try {
    onProgress?.(0, cases.length)
    // The first goes alone, so that a bad key costs one call.
    await work(1)
    await Promise.all(Array.from({ length: concurrency }, () => work(cases.length)))
  } finally {
    rmSync(tempDir, { recursive: true, force: true })
  }
  if (silences === answers.length) error ??= answers[0]!.reason

  const bound = limit <= maxCalls ? 'limit' : 'maxCalls'
  return secrets.maskData<Score>({
    ...asker.identity,
    asked: { count: answers.length, of: all.length },
    ...(error !== undefined
      ? { stoppedBy: 'error', error }
      : cases.length < all.length && { stoppedBy: bound }),
    ...figuresOf(answers),
    answers,
  })
}
