import type { Attempt } from '@proofrun/core'
import { parseJson, parseStored, readArtifact, usageError } from '@proofrun/results'
import { z } from 'zod'
import type { Values } from './pattern.ts'
import type { Trees } from './types.ts'

/** What a check saw, kept in the run folder so that a pin can be tried on it with no browser. */
export interface Snapshot {
  trees: Trees
  values: Values
}

const nodes = z.array(z.looseObject({ role: z.string() }))
const storedSchema = z.object({
  schemaVersion: z.int(),
  page: nodes,
  /** Absent for a check of the whole page. */
  scope: nodes.optional(),
  url: z.string().optional(),
  title: z.string().optional(),
  values: z.array(z.tuple([z.string(), z.string()])),
})

export function saveSnapshot(attempt: Attempt, { trees, values }: Snapshot): string {
  const { page, scope, scoped, url, title } = trees
  const stored = {
    schemaVersion: 1,
    page,
    scope: scoped ? scope : undefined,
    url,
    title,
    values: [...values],
  }
  // As bytes: all of it is masked already, and masking the JSON again could hit its keys.
  return attempt.save(Buffer.from(JSON.stringify(stored)), 'json')
}

export function readSnapshot(runDir: string, artifact: string): Snapshot {
  const bytes = readArtifact(runDir, artifact)
  if (!bytes) throw usageError(`The run folder has lost ${artifact}. Run the test again.`)
  const { page, scope, url, title, values } = parseStored(
    storedSchema,
    parseJson(bytes.toString(), artifact),
    artifact,
    1,
  )
  return { trees: { page, scope: scope ?? page, scoped: !!scope, url, title }, values: new Map(values) }
}
