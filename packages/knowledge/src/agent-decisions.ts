import { readFileSync } from 'node:fs'
import path from 'node:path'
import { usageError } from '@proofrun/results'
import { standingOf } from './standing.ts'
import { parseRecord } from './store/record-file.ts'
import type { Entry, Knowledge, KnowledgeRecord } from './types.ts'

/** What a person did that puts a record out of an agent's reach. */
function personsPart(root: string, record: KnowledgeRecord): string | undefined {
  const { kind, learned, history, files } = record
  if (kind === 'policy' || learned.length === 0) return 'wrote'
  if (files.some((file) => parseRecord(readFileSync(path.join(root, file), 'utf8'), file).status))
    return 'set the status of'
  const own = history
    .slice(history.findLastIndex(({ type }) => type === 'forget') + 1)
    .filter(({ agent }) => !agent)
  if (own.some((entry) => entry.type === 'reject' || (entry.type === 'receipt' && entry.gate === 'person')))
    return 'has decided on'
  return own.some(({ type }) => type === 'mark') ? 'has marked' : undefined
}

export function checkAgentMay(root: string, record: KnowledgeRecord, accepts: boolean): void {
  const part = personsPart(root, record)
  if (part) throw usageError(`A person ${part} ${record.id}, so only a person can change it.`)
  if (!accepts) return
  // A rejection hides a hold, and must not be the way round one.
  const history = record.history.filter(({ type }) => type !== 'reject')
  const held = record.held ?? standingOf({ kind: record.kind, learned: record.learned[0] }, history).held
  if (held) throw usageError(`${record.id} is held, so only a person can accept it. ${held.reason}`)
}

/** The entries that an agent may make, each saying who decided. The reason says it too, as every view shows that. */
export function asAgent(root: string, { records }: Knowledge, entries: Entry[]): Entry[] {
  const byId = new Map(records.map((record) => [record.id, record]))
  const allowed = entries.filter(
    ({ type, record }) => type !== 'mark' || !personsPart(root, byId.get(record)!),
  )
  if (allowed.length === 0)
    throw usageError(
      'A person wrote or decided on every record that was served, so only a person can mark them.',
    )
  return allowed.map((entry) => {
    if (!('reason' in entry)) return { ...entry, agent: true }
    const reason = ['decided by a coding agent, not a person', entry.reason].filter(Boolean).join(': ')
    return { ...entry, reason, agent: true }
  })
}
