import type { RecordFile } from './store/record-file.ts'
import { countedOf, countsOf, trustOf } from './trust.ts'
import type { Build, Gate, KnowledgeRecord, Logged, Status } from './types.ts'

type Standing = Pick<
  KnowledgeRecord,
  'status' | 'from' | 'until' | 'supersededBy' | 'held' | 'passed' | 'trust'
>
type Start = Pick<RecordFile, 'kind' | 'status' | 'learned'> & Pick<Standing, 'from' | 'until'>

const JOURNAL_DAMAGED =
  'A journal file could not be read, and may reject or hold this record. Restore or delete that file.'

export const isOpen = (status: Status): boolean => status === 'active' || status === 'candidate'
const isAcceptance = (entry: Logged): boolean => entry.type === 'receipt' && entry.gate === 'person'
const isBefore = (a?: Build, b?: Build): boolean => !!a && !!b && a.ordinal < b.ordinal

function statusByGates(passed: Gate[]): Status {
  const proven = passed.includes('person') || (passed.includes('replay') && passed.includes('canary'))
  return proven ? 'active' : 'candidate'
}

/** Where a record stands after its history. A `status` that a person put in its file has the last word. */
export function standingOf(start: Start, history: Logged[], journalDamaged = false): Standing {
  // To write a record is to pass gate 3.
  const passed = new Set<Gate>(start.learned ? [] : ['person'])
  let { from, until } = start
  let ended: 'superseded' | 'deprecated' | undefined
  let supersededBy: string | undefined
  let held: Standing['held']
  for (const entry of history) {
    const accepted = isAcceptance(entry)
    // A run on an earlier build is still served a superseded record, and so still judges it.
    const isPast: boolean = ended === 'superseded' && isBefore(entry.build, until)
    if (accepted || (entry.type === 'relearn' && ended === 'superseded')) {
      ended = supersededBy = held = undefined
      until = start.until
      if (accepted) passed.add('person')
      else {
        passed.clear()
        from = entry.build
      }
    } else if (entry.type === 'reject') ended = 'deprecated'
    // What runs conclude never overrules a policy, nor brings back what has ended.
    else if ((ended && !isPast) || start.kind === 'policy') continue
    else if (entry.type === 'receipt') {
      passed.add(entry.gate)
      held = undefined
    } else if (entry.type === 'hold') held = { reason: entry.reason, gate: entry.gate }
    else if (entry.type === 'supersede' && !start.status) {
      ended = 'superseded'
      until = entry.build
      supersededBy = entry.by
    }
  }
  if (start.status === 'active') passed.add('person')
  if (start.status === 'candidate') passed.delete('person')
  const gates = [...passed]
  const status = start.status ?? ended ?? (start.until ? 'superseded' : statusByGates(gates))
  const canBeHeld = start.kind !== 'policy' && (isOpen(status) || (status === 'superseded' && until))
  held ??= harmOf(history) ?? (journalDamaged ? { reason: JOURNAL_DAMAGED } : undefined)
  return {
    status,
    from,
    until,
    supersededBy,
    held: canBeHeld ? held : undefined,
    passed: gates,
    trust: trustOf(history, gates, journalDamaged),
  }
}

/** What has happened since a record was last accepted or learned again. */
export function sinceFreshStart(history: Logged[]): Logged[] {
  let start = 0
  let superseded = false
  for (const [index, entry] of history.entries()) {
    if (entry.type === 'supersede') superseded = true
    else if (isAcceptance(entry) || (entry.type === 'relearn' && superseded)) {
      start = index + 1
      superseded = false
    }
  }
  return history.slice(start)
}

/** The hold that marks and outcomes make, which no gate lifts. */
export function harmOf(history: Logged[]): Standing['held'] {
  const recent = sinceFreshStart(history)
  const marks = recent.filter((entry) => entry.type === 'mark')
  const mark = marks.findLast(({ agent }) => !agent) ?? marks.at(-1)
  if (mark?.outcome === 'harmful')
    return { reason: `It was marked harmful${mark.reason ? `: ${mark.reason}` : '.'}` }
  const counted = countedOf(recent)
  const { harmful, helpful } = countsOf(counted)
  if (harmful <= helpful) return undefined
  const why = counted.findLast(({ outcome }) => outcome === 'harmful')?.reason
  return {
    reason: `It was harmful more often than helpful (${harmful} to ${helpful})${why ? `: ${why}` : '.'}`,
  }
}

export function isValidAt(
  { from, until }: Pick<KnowledgeRecord, 'from' | 'until'>,
  { ordinal }: Build,
): boolean {
  return (!from || from.ordinal <= ordinal) && (!until || ordinal < until.ordinal)
}

/** Before the build that superseded it, a record is still what its gates made it. */
export function statusAt(record: KnowledgeRecord, build: Build): Status {
  const stillTrue = record.status === 'superseded' && isBefore(build, record.until)
  return stillTrue ? statusByGates(record.passed) : record.status
}

/** The records that are valid at a build, each with its status there. */
export function recordsAt(records: KnowledgeRecord[], build: Build): KnowledgeRecord[] {
  return records
    .filter((record) => isValidAt(record, build))
    .map((record) => ({ ...record, status: statusAt(record, build) }))
}
