import type { Gate, Logged, Trust } from './types.ts'

export type Counted = Logged<'outcome' | 'mark'>

/** The outcomes that count: a run's once for each step, and of a person's marks on one run the last. */
export function countedOf(history: Logged[]): Counted[] {
  const counted = new Map<string, Counted>()
  for (const entry of history) {
    if (entry.type === 'mark') counted.set(JSON.stringify([entry.run]), entry)
    if (entry.type === 'outcome') {
      counted.set(JSON.stringify([entry.run ?? entry.at, entry.test, entry.step, entry.outcome]), entry)
    }
  }
  return [...counted.values()]
}

export function countsOf(counted: Counted[]): Trust['counts'] {
  const counts = { confirmed: 0, contradicted: 0, helpful: 0, harmful: 0 }
  for (const { outcome } of counted) counts[outcome]++
  return counts
}

/** The share of good outcomes, from a prior of one good and one bad, scaled by the furthest gate passed. */
export function trustOf(history: Logged[], passed: Gate[], journalDamaged: boolean): Trust {
  const counted = countedOf(history)
  const counts = countsOf(counted)
  const good = counts.confirmed + counts.helpful
  const bad = counts.contradicted + 2 * counts.harmful
  const weight = passed.some((gate) => gate !== 'replay') ? 1 : passed.length > 0 ? 0.45 : 0.2
  const score = Math.round((100 * weight * (good + 1)) / (good + bad + 2)) / 100
  const incomplete = new Set(history.flatMap((entry) => ('incomplete' in entry && entry.incomplete) || []))
  if (counted.length === 0) incomplete.add('no outcome has been counted yet')
  if (journalDamaged) incomplete.add('a journal file could not be read')
  return {
    level: score >= 0.75 ? 'high' : score >= 0.5 ? 'medium' : 'low',
    score,
    counts,
    ...(incomplete.size > 0 && { incomplete: [...incomplete] }),
  }
}
