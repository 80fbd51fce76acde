import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { errorCode, messageOf, usageError } from '@proofrun/results'
import { type Damage, KNOWLEDGE_FOLDER } from '../types.ts'
import { JOURNAL_FOLDER, JOURNAL_LIMIT_BYTES, type JournalFile, parseJournal } from './journal-file.ts'
import { parseRecord, RECORD_LIMIT_BYTES, type RecordFile } from './record-file.ts'

const MARKDOWN = /\.(md|markdown)$/i

/** `file` is relative to the project root. */
export type Filed<Content> = Content & { file: string }

export interface Stored {
  records: Filed<RecordFile>[]
  journal: Filed<JournalFile>[]
  damaged: Damage[]
}

/** Every file of the knowledge folder, each read by itself so that a damaged one costs no other. */
export function readStored(root: string): Stored {
  const stored: Stored = { records: [], journal: [], damaged: [] }
  const visit = (name: string, isFolder: boolean): void => {
    const file = path.posix.join(KNOWLEDGE_FOLDER, name)
    const place = path.join(root, file)
    try {
      if (isFolder) {
        for (const entry of readdirSync(place, { withFileTypes: true })) {
          if (!entry.name.startsWith('.')) visit(path.posix.join(name, entry.name), entry.isDirectory())
        }
      } else if (name.startsWith(`${JOURNAL_FOLDER}/`) && name.endsWith('.json')) {
        stored.journal.push({ ...parseJournal(textOf(place, JOURNAL_LIMIT_BYTES)), file })
      } else if (MARKDOWN.test(name) && !/(^|\/)readme\.md$/i.test(name)) {
        stored.records.push({ ...parseRecord(textOf(place, RECORD_LIMIT_BYTES), name), file })
      }
    } catch (error) {
      // Another process may have forgotten the record since the folder was listed.
      if (errorCode(error) !== 'ENOENT') stored.damaged.push({ file, problem: messageOf(error) })
    }
  }
  if (existsSync(path.join(root, KNOWLEDGE_FOLDER))) visit('', true)
  return stored
}

/** Whether a file or folder of the journal could not be read. */
export function isJournalDamaged(damaged: Damage[]): boolean {
  return damaged.some(
    ({ file }) => `${file}/`.startsWith(`${KNOWLEDGE_FOLDER}/${JOURNAL_FOLDER}/`) && !MARKDOWN.test(file),
  )
}

function textOf(file: string, limit: number): string {
  const stats = statSync(file)
  if (!stats.isFile()) throw usageError('It is not a file.')
  if (stats.size > limit) throw usageError(`It is larger than ${limit / 1024} KiB.`)
  const bytes = readFileSync(file)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw usageError('It is not UTF-8 text: save it as UTF-8.')
  }
}
