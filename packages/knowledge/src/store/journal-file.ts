import { parseJson, parseStored } from '@proofrun/results'
import { z } from 'zod'
import { buildSchema, entrySchema, FORMAT_VERSION, operationSchema } from '../types.ts'

export const JOURNAL_FOLDER = 'journal'
export const JOURNAL_LIMIT_BYTES = 16 * 1024 * 1024

const TYPES = new Set<string>(entrySchema.options.map(({ shape }) => shape.type.value))

const journalSchema = z.object({
  schemaVersion: z.literal(FORMAT_VERSION),
  at: z.iso.datetime(),
  run: z.string().optional(),
  build: buildSchema.optional(),
  operation: operationSchema.optional(),
  entries: z
    .array(z.looseObject({ type: z.string() }))
    .transform((entries): unknown[] => entries.filter(({ type }) => TYPES.has(type)))
    .pipe(z.array(entrySchema)),
})

/** What one run or one command concluded. */
export type JournalFile = z.output<typeof journalSchema>

export function parseJournal(content: string): JournalFile {
  return parseStored(journalSchema, parseJson(content, 'It'), 'It', FORMAT_VERSION)
}

/** One entry a line. */
export function formatJournal({ entries, ...head }: JournalFile): string {
  const lines = entries.map((entry) => `  ${JSON.stringify(entry)}`)
  return `${JSON.stringify(head).slice(0, -1)},"entries":[\n${lines.join(',\n')}\n]}\n`
}
