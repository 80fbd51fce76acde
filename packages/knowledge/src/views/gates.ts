import { loadKnowledge } from '../store/load.ts'
import { type Damage, type Gate, GATES, type KnowledgeRecord, type Logged } from '../types.ts'
import { findRecord, type RecordSummary, summaryOf } from './records.ts'

export interface GateState {
  gate: Gate
  /** `not_tried` is a gate that the record does not need, or cannot reach as it stands. */
  state: 'passed' | 'held' | 'waiting' | 'not_tried'
  reason?: string
  /** Absent at gate 3 of a record that a person wrote. */
  receipt?: Logged<'receipt'>
}

export interface GateReport {
  records: (RecordSummary & { gates: GateState[] })[]
  damaged: Damage[]
}

const WAITS_FOR: Record<Gate, string> = {
  replay: 'the planner has yet to be asked again, with and without it',
  canary: 'it is served flagged until a run uses it and benefits',
  person: 'a person may accept it',
}

/** The gates of one record, or of all but those that a person wrote and nothing holds. */
export function showGates(root: string, name?: string): GateReport {
  const knowledge = loadKnowledge(root)
  const records =
    name === undefined
      ? knowledge.records.filter(
          ({ learned, held, status }) => learned.length > 0 || held || status === 'candidate',
        )
      : [findRecord(knowledge, name)]
  return {
    records: records.map((record) => ({
      ...summaryOf(record),
      gates: GATES.map((gate) => stateAt(gate, record)),
    })),
    damaged: knowledge.damaged,
  }
}

function stateAt(gate: Gate, { kind, passed, held, status, history, lesson }: KnowledgeRecord): GateState {
  const receipt = passed.includes(gate)
    ? history.findLast((entry): entry is Logged<'receipt'> => entry.type === 'receipt' && entry.gate === gate)
    : undefined
  if (held?.gate === gate) return { gate, state: 'held', reason: held.reason, receipt }
  if (passed.includes(gate))
    return { gate, state: 'passed', reason: receipt?.reason ?? 'written by a person', receipt }
  const next = passed.includes('replay') ? 'canary' : 'replay'
  const waiting =
    gate === 'person'
      ? status === 'candidate' || (status === 'active' && held)
      : status === 'candidate' && !held && lesson && kind !== 'unknown' && gate === next
  return waiting ? { gate, state: 'waiting', reason: WAITS_FOR[gate] } : { gate, state: 'not_tried' }
}
