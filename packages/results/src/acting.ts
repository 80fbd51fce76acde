import type { Serving, Turn } from './schema/acts.ts'
import type { Act } from './schema/records.ts'
import type { AttemptResult } from './schema/result.ts'
import { formatDuration, plural } from './text.ts'

/** An `ai.act`, with what became of it after it had ended. */
export interface ActUse {
  act: Act
  /** Whether a later assertion bore it out. */
  confirmed: boolean
  /** The pins file that its actions were written to. */
  file?: string
}

export function actUsesOf({ acts = [], actsConfirmed = [] }: AttemptResult): ActUse[] {
  const files = new Map(actsConfirmed.map(({ actId, file }) => [actId, file]))
  return acts.map((act) => ({ act, confirmed: files.has(act.actId), file: files.get(act.actId) }))
}

/** The sentences of its pin that a healed step changed. */
export interface Healing {
  instruction: string
  before: string[]
  after: string[]
}

export function healingsOf({ acts = [] }: AttemptResult): Healing[] {
  return acts
    .filter(({ source, status }) => source === 'healed' && status === 'done')
    .map(({ instruction, pin: { stored = [], offered = [] } = {} }) => {
      const shortest = Math.min(stored.length, offered.length)
      let [head, tail] = [0, 0]
      while (head < shortest && stored[head] === offered[head]) head++
      // What changed is then something that the sentences do not tell, such as a heading.
      if (head === stored.length && head === offered.length) head = 0
      else while (head + tail < shortest && stored.at(-1 - tail) === offered.at(-1 - tail)) tail++
      const changed = (all: string[]): string[] => all.slice(head, all.length - tail)
      return { instruction, before: changed(stored), after: changed(offered) }
    })
}

export function formatHealing({ before, after }: Healing): string {
  return `Before: ${before.join(' ') || 'Nothing.'} After: ${after.join(' ') || 'Nothing.'}`
}

/** Who chose a step's actions, and at what cost. */
export function describeActor({ source, model, calls, inputTokens, outputTokens, durationMs }: Act): string {
  if (calls === 0) return source === 'replayed' ? 'replayed from a pin, with no model' : 'not planned'
  const cost = [
    plural(calls, 'call'),
    plural(inputTokens + outputTokens, 'token'),
    formatDuration(durationMs),
  ]
  return `${source} by ${model ?? 'a model'} (${cost.join(', ')})`
}

/** Where an action came from, and what was wrong with it. */
export function describeTurn({ source, status, deadEnd }: Turn): string {
  if (status === 'refused') return 'refused and not sent'
  if (status === 'failed') return `${source}, failed`
  return deadEnd ? `${source}, a dead end` : source
}

/** What became of a step's pin. A replay that held has nothing to tell, and what its error says is left out. */
export function describeActPin({ act, confirmed, file }: ActUse): {
  heading: string
  sentences: string[]
  state: 'stale' | 'written' | 'unwritten'
}[] {
  const { pin, status, source } = act
  if (!pin || pin.state === 'held') return []
  const isHealed = source === 'healed' && status === 'done'
  const why = confirmed ? 'This run did not write it.' : 'No later assertion confirmed it.'
  const parts = [
    ['The replay stopped', pin.staleness && !act.error?.includes(pin.staleness) && [pin.staleness], 'stale'],
    [isHealed ? 'Before' : 'Pin that does not hold', pin.stored, 'stale'],
    ['After', isHealed && pin.offered, file ? 'written' : 'unwritten'],
    ['Pinned in', file && [file], 'written'],
    ['Not pinned', status === 'done' && !file && [why], 'unwritten'],
  ] as const
  return parts.flatMap(([heading, sentences, state]) =>
    sentences ? { heading, sentences: [...sentences], state } : [],
  )
}

/** Each knowledge record that a brief of the step held, then each that all of them cut. */
export function servingsOf({ turns }: Act): Serving[] {
  const all = turns.flatMap(({ knowledge = [] }) => knowledge)
  const records = new Map<string, Serving>()
  for (const serving of all.toSorted((a, b) => Number(b.served) - Number(a.served))) {
    if (!records.has(serving.id)) records.set(serving.id, serving)
  }
  return [...records.values()]
}

export function describeServing({ served, canary, cut, channel }: Serving): string {
  if (!served) return cut ? `not served: ${cut}` : 'not served'
  return `served${channel === 'lookup' ? ' for a look-up' : ''}${canary ? ', on trial' : ''}`
}
