import { randomBytes } from 'node:crypto'
import path from 'node:path'
import { writeAtomically } from '@proofrun/results'
import {
  type Build,
  type Candidate,
  type Entry,
  FORMAT_VERSION,
  type Knowledge,
  KNOWLEDGE_FOLDER,
} from '../types.ts'
import { formatJournal, JOURNAL_FOLDER, type JournalFile } from './journal-file.ts'
import { formatRecord, idOf, RECORD_LIMIT_BYTES } from './record-file.ts'

export interface Changes {
  build: Build
  run?: string
  /** A lesson that is known already adds nothing, unless it was superseded: then it is a candidate again. */
  candidates?: Candidate[]
  /** They may speak of these candidates, by `idOf`. */
  entries?: Entry[]
}

/**
 * Adds a file for each new lesson and one journal file, under names that no other process or branch will choose.
 * Nothing is ever rewritten, so no lock is needed and git has nothing to merge. A lesson too large for a record is
 * left out. Returns the files, relative to the root.
 */
export function writeChanges(root: string, knowledge: Knowledge, changes: Changes): string[] {
  const { build, run, candidates = [] } = changes
  const at = timeAfter(knowledge)
  const known = new Map(knowledge.records.map((record) => [record.id, record]))
  const files = new Map<string, string>()
  const relearned: Entry[] = []
  const seen = new Set<string>()
  for (const candidate of candidates) {
    const { test, step } = candidate
    const id = idOf(candidate)
    if (seen.has(id)) continue
    seen.add(id)
    const record = known.get(id)
    if (!record) {
      const content = formatRecord(candidate, { run: run ?? '', test, step, at, build })
      if (Buffer.byteLength(content) <= RECORD_LIMIT_BYTES) files.set(`learned/${id}.${unique()}.md`, content)
    } else if (record.status === 'superseded' && record.until && record.until.ordinal <= build.ordinal) {
      relearned.push({ type: 'relearn', record: id, test, step })
    }
  }
  const entries = [...relearned, ...(changes.entries ?? [])]
  const written = [...files].map(([name, content]) => add(root, name, content))
  return entries.length > 0 ? [...written, addJournal(root, { at, run, build, entries })] : written
}

/** Records what a person decided. Returns the file. */
export function writeDecision(
  root: string,
  knowledge: Knowledge,
  decision: Pick<JournalFile, 'run' | 'operation' | 'entries'>,
): string {
  return addJournal(root, { at: timeAfter(knowledge), ...decision })
}

function addJournal(root: string, journal: Omit<JournalFile, 'schemaVersion'>): string {
  const { at } = journal
  const name = `${JOURNAL_FOLDER}/${at.slice(0, 7)}/${at.slice(0, 19).replace(/[-:]/g, '')}-${unique()}.json`
  return add(root, name, formatJournal({ schemaVersion: FORMAT_VERSION, ...journal }))
}

function add(root: string, name: string, content: string): string {
  writeAtomically(path.join(root, KNOWLEDGE_FOLDER, name), content)
  return `${KNOWLEDGE_FOLDER}/${name}`
}

const unique = (): string => randomBytes(4).toString('hex')

/** Now, or just after all that is known: a change must follow what it saw, though another machine's clock ran ahead. */
function timeAfter({ changedAt }: Knowledge): string {
  return new Date(Math.max(Date.now(), changedAt ? Date.parse(changedAt) + 1 : 0)).toISOString()
}
