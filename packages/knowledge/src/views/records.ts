import { usageError } from '@proofrun/results'
import { resolveBuild } from '../builds.ts'
import { isOfProduct, namesScreen } from '../scope.ts'
import { isOpen, recordsAt } from '../standing.ts'
import { loadKnowledge } from '../store/load.ts'
import type { Build, Damage, Kind, Knowledge, KnowledgeRecord, Status } from '../types.ts'

export type RecordSummary = Omit<KnowledgeRecord, 'text' | 'lesson' | 'learned' | 'source' | 'history'>

export function summaryOf(record: KnowledgeRecord): RecordSummary {
  const {
    text: _text,
    lesson: _lesson,
    learned: _learned,
    source: _source,
    history: _history,
    ...summary
  } = record
  return summary
}

/** The record that an id, the start of one, or a file's path names. */
export function findRecord({ records, damaged }: Knowledge, name: string): KnowledgeRecord {
  const wanted = name.normalize().toLowerCase()
  const exact = records.find(({ id, files }) => id === wanted || files.includes(name))
  if (exact) return exact
  const unread = damaged.find(({ file }) => file === name || file.toLowerCase().includes(`/${wanted}.`))
  if (unread) throw usageError(`${unread.file} is damaged: ${unread.problem}`)
  const [only, other] = records.filter(({ id }) => wanted.length >= 4 && id.startsWith(wanted))
  if (only && !other) return only
  if (only && other)
    throw usageError(`"${name}" starts both ${only.id} and ${other.id}: give more of the id.`)
  throw usageError(`There is no record "${name}". List the records with: npx proofrun knowledge list`)
}

export interface RecordFilter {
  product?: string
  /** A screen's path, or `product` for the records that have no screen. */
  scope?: string
  kind?: Kind
  status?: Status
  /** Only the records valid at this build, each with its status there. */
  build?: string
  /** Only open questions and held records. */
  unresolved?: boolean
}

export interface RecordList {
  records: RecordSummary[]
  /** How many there are without the filter. */
  total: number
  builds: Build[]
  damaged: Damage[]
}

export function listRecords(root: string, filter: RecordFilter = {}): RecordList {
  const { product, scope, kind, status, unresolved } = filter
  const { records, builds, damaged } = loadKnowledge(root)
  const build = filter.build === undefined ? undefined : resolveBuild(root, builds, filter.build)
  const listed = (build ? recordsAt(records, build) : records)
    .filter((record) => product === undefined || isOfProduct(record, product))
    .filter(
      (record) => scope === undefined || (scope === 'product' ? !record.screen : namesScreen(record, scope)),
    )
    .filter((record) => (kind ?? record.kind) === record.kind && (status ?? record.status) === record.status)
    .filter((record) => !unresolved || isUnresolved(record))
  return { records: listed.map(summaryOf), total: records.length, builds, damaged }
}

function isUnresolved({ kind, status, held }: KnowledgeRecord): boolean {
  return isOpen(status) && (held !== undefined || kind === 'unknown')
}

export interface RecordDetails {
  record: KnowledgeRecord
  /** The ids of the records that it took the place of. */
  supersedes: string[]
  damaged: Damage[]
}

export function showRecord(root: string, name: string): RecordDetails {
  const knowledge = loadKnowledge(root)
  const record = findRecord(knowledge, name)
  const supersedes = knowledge.records.filter(({ supersededBy }) => supersededBy === record.id)
  return { record, supersedes: supersedes.map(({ id }) => id), damaged: knowledge.damaged }
}
