import type { Run } from '@proofrun/results'
import { currentBuild } from '../builds.ts'
import { isOfProduct } from '../scope.ts'
import { isOpen, recordsAt } from '../standing.ts'
import { loadKnowledge } from '../store/load.ts'
import { isJournalDamaged } from '../store/read.ts'
import { writeChanges } from '../store/write.ts'
import type { Build, Damage, Entry, Knowledge, KnowledgeRecord } from '../types.ts'
import { judgeServed } from './canary-gate.ts'
import { conclude } from './conclude.ts'
import { recentDecisions } from './recent.ts'
import { isUntried, replayGate } from './replay-gate.ts'
import { isWrongTurn, stepsOf } from './steps.ts'
import { type AskAgain, Trials } from './trials.ts'

export type { AskAgain } from './trials.ts'

const DEFAULT_GATE_CALLS = 40

export interface LearnSettings {
  root: string
  /** Holds the earlier runs, whose decisions are gate 1's controls. */
  outputDir: string
  product: string
  /** The build's tag. */
  build?: string | undefined
  tokenBudget?: number
  maxGateCalls?: number
  ask: AskAgain
  /** Takes secrets out of what the planner or its provider said. */
  mask: (text: string) => string
  /** Ends the gates. What was concluded until then is kept. */
  signal: AbortSignal
}

export interface Learning {
  /** How many records are new, or true again. */
  learned: number
  entries: Entry[]
  /** Why the gates did not finish. */
  obstacle?: string
  damaged: Damage[]
}

/** The derived records that are true of this product at this build, as far as is known. */
function liveIn({ records }: Knowledge, product: string, build: Build): KnowledgeRecord[] {
  return recordsAt(records, build).filter(
    (record) => record.lesson && isOpen(record.status) && isOfProduct(record, product),
  )
}

/** Writes what a run teaches, then takes records through the gates. */
export async function learnFrom(run: Run, settings: LearnSettings): Promise<Learning> {
  const { root, product, mask, signal } = settings
  const before = loadKnowledge(root)
  const build = currentBuild(root, before.builds, settings.build)
  const origin = { build, run: run.result.runId }
  const rejected = before.records.filter(
    (record) => record.status === 'deprecated' && isOfProduct(record, product),
  )
  const live = liveIn(before, product, build)
  const concluded = conclude(stepsOf(run), live, product, rejected)
  // First, so that a process which is killed at the gates has lost no lesson.
  const written = writeChanges(root, before, { ...origin, ...concluded })
  const knowledge = written.length > 0 ? loadKnowledge(root) : before
  const known = new Set(live.map(({ id }) => id))
  const learned = liveIn(knowledge, product, build).filter(({ id }) => !known.has(id)).length

  const trials = new Trials(settings.ask, {
    ...settings,
    build,
    maxCalls: settings.maxGateCalls ?? DEFAULT_GATE_CALLS,
  })
  const verdicts: Entry[] = []
  // With every record held, the gates have no true brief to compare with.
  if (!signal.aborted && !isJournalDamaged(knowledge.damaged)) {
    for await (const entry of gates(run, knowledge, build, trials, settings)) {
      // A planner that was cut off has said nothing of the record.
      if (signal.aborted) break
      verdicts.push('reason' in entry && entry.reason ? { ...entry, reason: mask(entry.reason) } : entry)
    }
  }
  writeChanges(root, knowledge, { ...origin, entries: verdicts })
  return {
    learned,
    entries: [...concluded.entries, ...verdicts],
    obstacle: signal.aborted ? 'The run was stopped.' : trials.obstacle && mask(trials.obstacle),
    damaged: knowledge.damaged,
  }
}

async function* gates(
  run: Run,
  knowledge: Knowledge,
  build: Build,
  trials: Trials,
  { product, outputDir }: LearnSettings,
): AsyncGenerator<Entry> {
  const steps = stepsOf(run)
  const live = liveIn(knowledge, product, build).filter(({ kind }) => kind !== 'unknown')
  const proven = recordsAt(knowledge.records, build).filter(
    ({ status, held }) => status === 'active' && !held,
  )
  const served = new Set(
    steps
      .flatMap(({ act }) => act.turns)
      .flatMap(({ knowledge: trace = [] }) => trace.flatMap((each) => (each.served ? each.id : []))),
  )
  // Before gate 1, which could spend the budget: this run's evidence of harm is not looked at again.
  for (const record of live.filter(({ id }) => served.has(id)))
    yield* await judgeServed(record, { steps, proven }, trials)

  const stumbled = steps.flatMap(({ decisions }) => decisions).some(isWrongTurn)
  const due = live.filter(
    (record) => !served.has(record.id) && (isUntried(record) || (record.held && stumbled)),
  )
  if (due.length === 0) return
  const evidence = {
    dir: run.dir,
    decisions: recentDecisions(run, steps, outputDir, knowledge.records),
    proven,
  }
  for (const record of due) {
    const entry = await replayGate(record, evidence, trials)
    if (entry) yield entry
  }
}
