import {
  attemptsOf,
  findTest,
  plural,
  type Result,
  type Serving,
  type TestResult,
  testsOf,
  usageError,
} from '@proofrun/results'
import { loadKnowledge } from '../store/load.ts'
import type { Damage, Logged } from '../types.ts'
import { type RecordSummary, summaryOf } from './records.ts'

export interface UsedRecord extends Pick<Serving, 'id' | 'kind' | 'title'> {
  canary: boolean
  /** The steps whose briefs held it. `index` is the test's number in the run. */
  steps: { test: string; index: number; step?: number }[]
}

/** The records that a run's briefs held, by the run's own traces. */
export function servedIn(result: Result, only?: TestResult): UsedRecord[] {
  const used = new Map<string, UsedRecord>()
  for (const [index, test] of testsOf(result).entries()) {
    if (only && test !== only) continue
    for (const { turns, step } of attemptsOf(test).flatMap(({ acts = [] }) => acts)) {
      for (const { id, kind, title, served, canary = false } of turns.flatMap(
        ({ knowledge = [] }) => knowledge,
      )) {
        if (!served) continue
        const record = used.get(id) ?? { id, kind, title, canary, steps: [] }
        const last = record.steps.at(-1)
        if (last?.index !== index || last.step !== step) record.steps.push({ test: test.testId, index, step })
        used.set(id, record)
      }
    }
  }
  return [...used.values()]
}

export interface RunKnowledge {
  run: string
  used: UsedRecord[]
  learned: RecordSummary[]
  /** The outcomes, marks, receipts, holds and supersessions that came of it. */
  entries: Logged[]
  damaged: Damage[]
}

export function knowledgeOfRun(root: string, result: Result): RunKnowledge {
  const { records, damaged } = loadKnowledge(root)
  const ids = new Set([result.runId, ...(result.shards ?? []).map(({ runId }) => runId)])
  const ours = ({ run = '' }: { run?: string }): boolean => ids.has(run)
  const learned = records.filter(
    (record) =>
      record.learned.some(ours) || record.history.some((entry) => entry.type === 'relearn' && ours(entry)),
  )
  return {
    run: result.runId,
    used: servedIn(result),
    learned: learned.map(summaryOf),
    entries: records.flatMap(({ history }) => history.filter(ours)),
    damaged,
  }
}

export interface StepBriefs {
  run: string
  test: string
  acts: {
    step?: number
    instruction: string
    /** `knowledge` is absent from a turn that had no brief: it was replayed, or knowledge was off. */
    turns: { sentence: string; source: string; screen: string; knowledge?: Serving[] }[]
  }[]
}

/** Why each brief of a test's `ai.act` steps held what it did. `step` is an act's, or that of one of its actions. */
export function explainBriefs(
  result: Result,
  where: { test: string; step?: number; attempt?: number },
): StepBriefs {
  const { test } = findTest(result, where.test)
  const attempts = attemptsOf(test)
  const attempt = attempts.at(where.attempt ?? -1)
  if (!attempt) throw usageError(`This test had ${plural(attempts.length, 'attempt')}, numbered from 0.`)
  const all = attempt.acts ?? []
  if (all.length === 0) throw usageError(`"${test.testId}" has no ai.act step, and only those get a brief.`)
  const acts = all.filter(
    (act) => where.step === undefined || [act, ...act.turns].some(({ step }) => step === where.step),
  )
  if (acts.length === 0) {
    const steps = all.flatMap(({ step }) => step ?? []).join(', ')
    throw usageError(`Step ${where.step} is not an ai.act: this test's are ${steps}.`)
  }
  return {
    run: result.runId,
    test: test.testId,
    acts: acts.map(({ step, instruction, turns }) => ({
      step,
      instruction,
      turns: turns.map(({ sentence, source, screen, knowledge }) => ({
        sentence,
        source,
        screen,
        knowledge,
      })),
    })),
  }
}
