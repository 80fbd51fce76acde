import type { RecordFile } from './store/record-file.ts'
import { countedOf, countsOf, trustOf } from './trust.ts'
import type { Build, Gate, KnowledgeRecord, Logged, Status } from './types.ts'

type Standing = Pick<
  KnowledgeRecord,
  'status' | 'from' | 'until' | 'supersededBy' | 'held' | 'passed' | 'trust'
>
type Start = Pick<RecordFile, 'kind' | 'status' | 'learned'> & Pick<Standing, 'from' | 'until'>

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
  let judgedFrom = 0
  for (const [index, entry] of history.entries()) {
    const accepted = entry.type === 'receipt' && entry.gate === 'person'
    if (accepted || (entry.type === 'relearn' && ended === 'superseded')) {
      ended = supersededBy = held = undefined
      until = start.until
      judgedFrom = index
      if (accepted) passed.add('person')
      else {
        passed.clear()
        from = entry.build
      }
    } else if (entry.type === 'reject') ended = 'deprecated'
    // What runs conclude never overrules a policy, nor brings back what has ended.
    else if (ended || start.kind === 'policy') continue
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
  const open = start.kind !== 'policy' && (status === 'active' || status === 'candidate')
  held = open ? (held ?? harmOf(history.slice(judgedFrom))) : undefined
  return {
    status,
    from,
    until,
    supersededBy,
    held,
    passed: gates,
    trust: trustOf(history, gates, journalDamaged),
  }
}

function harmOf(history: Logged[]): Standing['held'] {
  const counted = countedOf(history)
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
  const stillTrue = record.status === 'superseded' && record.until && build.ordinal < record.until.ordinal
  return stillTrue ? statusByGates(record.passed) : record.status
}
