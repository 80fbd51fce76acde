import { firstLine, plural, shellWord } from '@proofrun/results'
import { isJournalDamaged } from '../store/read.ts'
import type { Damage, Entry } from '../types.ts'
import type { Learning } from './learn.ts'

export interface GateCost {
  calls: number
  tokens: number
}

export function damageLines(damaged: Damage[]): string[] {
  const [first, ...others] = damaged
  if (!first) return []
  const more = others.length > 0 ? ` And ${others.length} more: npx proofrun knowledge list` : ''
  return [
    `Knowledge: skipped the damaged file ${first.file}. ${firstLine(first.problem)}${more}`,
    ...(isJournalDamaged(damaged)
      ? ['Knowledge: only policies are served until the damaged journal file is restored or deleted.']
      : []),
  ]
}

/** What the terminal says after a run. Nothing, when the run only confirmed what was known. */
export function learningLines(
  { learned, entries, obstacle, damaged }: Learning,
  { calls, tokens }: GateCost,
  runId: string,
): string[] {
  const count = (wanted: (entry: Entry) => boolean): number => entries.filter(wanted).length
  const news = Object.entries({
    learned,
    'passed gate 1': count((entry) => entry.type === 'receipt' && entry.gate === 'replay'),
    'now active': count((entry) => entry.type === 'receipt' && entry.gate === 'canary'),
    held: count(({ type }) => type === 'hold'),
    superseded: count(({ type }) => type === 'supersede'),
  }).flatMap(([label, number]) => (number > 0 ? `${number} ${label}` : []))
  const cost = calls > 0 ? ` (gates: ${plural(calls, 'planner call')}, ${plural(tokens, 'token')})` : ''
  return [
    ...(news.length > 0 || calls > 0
      ? [
          `Knowledge: ${news.join(', ') || 'no change'}${cost}: npx proofrun knowledge run ${shellWord(runId)}`,
        ]
      : []),
    ...(obstacle ? [`Knowledge: the gates did not finish. ${firstLine(obstacle)}`] : []),
    ...damageLines(damaged),
  ]
}
