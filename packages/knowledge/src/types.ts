import { z } from 'zod'

export const KNOWLEDGE_FOLDER = 'proofrun-knowledge'
/** Of records and of journal files. */
export const FORMAT_VERSION = 1

export const KINDS = ['fact', 'procedure', 'caution', 'unknown', 'policy'] as const
export type Kind = (typeof KINDS)[number]

export const STATUSES = ['candidate', 'active', 'superseded', 'deprecated'] as const
export type Status = (typeof STATUSES)[number]

const OUTCOMES = ['confirmed', 'contradicted', 'helpful', 'harmful'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** Gates 1, 2 and 3. */
export const GATES = ['replay', 'canary', 'person'] as const
export type Gate = (typeof GATES)[number]

/** A later build has a higher ordinal. */
export const buildSchema = z.object({ tag: z.string(), ordinal: z.number() })
export type Build = z.infer<typeof buildSchema>

const actionSchema = z.object({
  action: z.string(),
  target: z.record(z.string(), z.unknown()).optional(),
  value: z.string().optional(),
  /** Where it is taken. A record is also served on the screens of its actions. */
  screen: z.string().optional(),
})
export type LessonAction = z.infer<typeof actionSchema>

/** What a derived record says, in a form that code can hold against a run. */
export const lessonSchema = z.object({
  /** Equal for the same lesson, whichever run learns it. With the product and the kind, it makes the id. */
  key: z.string(),
  instruction: z.string().optional(),
  /** The actions to take. */
  advises: z.array(actionSchema).optional(),
  /** The actions to avoid. */
  warns: z.array(actionSchema).optional(),
})
export type Lesson = z.infer<typeof lessonSchema>

/** Where in a run: the test's id, and the index of the `ai.act` step. */
const place = { test: z.string().optional(), step: z.number().optional() }

export const learnedSchema = z.object({ run: z.string(), ...place, at: z.iso.datetime(), build: buildSchema })
export type Learned = z.infer<typeof learnedSchema>

const about = {
  record: z.string(),
  ...place,
  /** Present when a coding agent made the decision, and not a person. */
  agent: z.boolean().optional(),
}
/** Says what evidence was missing. */
const incomplete = z.string().optional()

export const entrySchema = z.discriminatedUnion('type', [
  /** A run's outcome counts once for each record, test and step. */
  z.object({
    type: z.literal('outcome'),
    ...about,
    outcome: z.enum(OUTCOMES),
    reason: z.string().optional(),
    incomplete,
  }),
  /** A person's verdict on a record's part in a run. It replaces their earlier one on that run. */
  z.object({
    type: z.literal('mark'),
    ...about,
    outcome: z.enum(['helpful', 'harmful']),
    reason: z.string().optional(),
  }),
  /** A gate was passed. It lifts a hold. */
  z.object({ type: z.literal('receipt'), ...about, gate: z.enum(GATES), reason: z.string(), incomplete }),
  /** The record is not served until its next receipt. */
  z.object({ type: z.literal('hold'), ...about, gate: z.enum(GATES).optional(), reason: z.string() }),
  /** The record is no longer true from this build on. */
  z.object({ type: z.literal('supersede'), ...about, by: z.string().optional(), reason: z.string() }),
  /** A superseded lesson is true again, and starts over as a candidate. */
  z.object({ type: z.literal('relearn'), ...about }),
  z.object({ type: z.literal('reject'), ...about, reason: z.string() }),
  z.object({ type: z.literal('forget'), ...about }),
])
export type Entry = z.infer<typeof entrySchema>

/** An entry with what its journal file says of it. */
export type Logged<Type extends Entry['type'] = Entry['type']> = Extract<Entry, { type: Type }> & {
  at: string
  /** Absent in a person's change. */
  build?: Build
  run?: string
}

/** A lesson as a run proposes it. */
export interface Candidate {
  kind: Exclude<Kind, 'policy'>
  product: string
  screen?: string
  title: string
  text: string
  lesson: Lesson
  test?: string
  step?: number
}

export interface Trust {
  level: 'low' | 'medium' | 'high'
  /** From 0 to 1. */
  score: number
  counts: Record<Outcome, number>
  /** What evidence is missing. Absent when none is. */
  incomplete?: string[]
}

/** A record with all that the journal says of it. */
export interface KnowledgeRecord {
  id: string
  kind: Kind
  /** Absent: every product. */
  product?: string
  screen?: string
  title: string
  text: string
  /** Absent in a record that a person wrote. */
  lesson?: Lesson
  status: Status
  /** Valid from this build on. Absent: from the start. */
  from?: Build
  /** The first build at which it is no longer valid. */
  until?: Build
  supersededBy?: string
  /** Why it is not served, whatever its status. */
  held?: { reason: string; gate?: Gate }
  /** The gates that it has passed since it was last learned. */
  passed: Gate[]
  trust: Trust
  /** Each step that taught it, oldest first. Empty when a person wrote it. */
  learned: Learned[]
  /** What its author gave as their source. */
  source?: string
  /** Relative to the project root. Several when branches or processes learned it side by side. */
  files: string[]
  /** Oldest first. */
  history: Logged[]
}

/** A file that was skipped. */
export interface Damage {
  /** Relative to the project root. */
  file: string
  problem: string
}

/** A change by a person that must apply only once. */
export const operationSchema = z.object({ id: z.string(), request: z.string() })
export type Operation = z.infer<typeof operationSchema>

export interface Knowledge {
  /** Sorted by id. */
  records: KnowledgeRecord[]
  /** Every build at which something was recorded, oldest first. */
  builds: Build[]
  /** The time of the newest record or journal file. */
  changedAt?: string
  operations: (Operation & { entries: Entry[] })[]
  damaged: Damage[]
}
