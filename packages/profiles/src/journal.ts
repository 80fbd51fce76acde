import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { type Attempt, blame, epochNow, type Extension, realTimers } from '@proofrun/core'
import {
  isRunning,
  leftoverSchema,
  messageOf,
  parseStored,
  readJson,
  runFolder,
  writeAtomically,
} from '@proofrun/results'
import { z } from 'zod'

const JOURNAL_VERSION = 1

const entrySchema = leftoverSchema.extend({
  schemaVersion: z.int(),
  env: z.string(),
  addedAt: z.string(),
  /** Of the run's coordinator. */
  pid: z.int(),
  /** Why the removal failed. Absent when it never ran. */
  error: z.string().optional(),
})
export type JournalEntry = z.infer<typeof entrySchema>

// A file for each entry: workers and runs then share none, and one that is damaged costs no other.
const folderOf = (outputDir: string): string => path.join(outputDir, 'leftovers')
const fileOf = (outputDir: string, id: string): string => path.join(folderOf(outputDir), `${id}.json`)

export interface Journal {
  /** Oldest first. What a run in progress has yet to remove is not left over. */
  leftovers: JournalEntry[]
  unreadable: string[]
}

export function readJournal(outputDir: string): Journal {
  const folder = folderOf(outputDir)
  const journal: Journal = { leftovers: [], unreadable: [] }
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const id = /^(\w+)\.json$/.exec(name)?.[1]
    if (!id) continue
    const file = fileOf(outputDir, id)
    try {
      const entry = { ...parseStored(entrySchema, readJson(file), file, JOURNAL_VERSION), id }
      if (entry.error !== undefined || !isRunning(runFolder(outputDir, entry.runId), entry.pid))
        journal.leftovers.push(entry)
    } catch (error) {
      // A running test may have removed it since the folder was listed.
      if (existsSync(file)) journal.unreadable.push(messageOf(error))
    }
  }
  journal.leftovers.sort((a, b) => a.addedAt.localeCompare(b.addedAt))
  return journal
}

export function forget(outputDir: string, { id }: Pick<JournalEntry, 'id'>): void {
  rmSync(fileOf(outputDir, id), { force: true })
}

interface Settings {
  outputDir: string
  runDir: string
  env: string
  pid: number
}

function orFail(attempt: Attempt, work: () => void): void {
  try {
    work()
  } catch (error) {
    attempt.fail(blame(error, 'reporting_failed', 'The clean-up journal could not be kept'))
  }
}

/** Puts each `cleanup.add` on disk before it returns, and takes it off once the removal has succeeded. */
export function journalExtension({ outputDir, runDir, env, pid }: Settings): Extension {
  return {
    removalAdded(label, attempt) {
      const { test, host, cleanupFailures, failures } = attempt
      const id = randomBytes(5).toString('hex')
      const entry: JournalEntry = {
        schemaVersion: JOURNAL_VERSION,
        id,
        label: host.secrets.mask(label),
        env,
        profile: test.profile,
        testId: test.testId,
        runId: path.basename(runDir),
        addedAt: new realTimers.Date(epochNow()).toISOString(),
        pid,
      }
      const write = (error?: string): void =>
        writeAtomically(fileOf(outputDir, id), `${JSON.stringify({ ...entry, error }, undefined, 2)}\n`)
      attempt.record({ removals: [{ id, label, done: false }] })
      orFail(attempt, () => {
        // An output folder of the user's own is not ignored as a whole.
        const ignore = path.join(folderOf(outputDir), '.gitignore')
        if (!existsSync(ignore)) writeAtomically(ignore, '*\n')
        write()
      })

      return (succeeded) => {
        if (succeeded) attempt.record({ removals: [{ id, label, done: true }] })
        const own =
          cleanupFailures.findLast(({ message }) => message.includes(entry.label)) ?? failures.at(-1)
        orFail(attempt, () =>
          succeeded ? forget(outputDir, entry) : write(host.secrets.mask(own?.message ?? 'It failed.')),
        )
      }
    },
  }
}
