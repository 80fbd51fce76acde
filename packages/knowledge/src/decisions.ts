import { readFileSync, realpathSync, rmSync } from 'node:fs'
import path from 'node:path'
import { findTest, type Result, sha256, usageError, writeAtomically } from '@proofrun/results'
import { asAgent, checkAgentMay } from './agent-decisions.ts'
import { loadKnowledge } from './store/load.ts'
import { withStatus } from './store/record-file.ts'
import { writeDecision } from './store/write.ts'
import type { Damage, Entry, Knowledge, Status } from './types.ts'
import { findRecord, type RecordSummary, summaryOf } from './views/records.ts'
import { servedIn } from './views/runs.ts'

const REASON_LIMIT = 2000
const OPERATION_ID_LIMIT = 200

export type Decision = {
  operationId?: string
  /** A coding agent decides. The journal says so, and what a person wrote or decided is out of its reach. */
  agent?: boolean
} & (
  | { type: 'accept'; record: string; reason?: string }
  | { type: 'reject'; record: string; reason: string }
  | { type: 'forget'; record: string }
  | {
      type: 'mark'
      result: Result
      outcome: 'helpful' | 'harmful'
      /** Narrow it to one record, or to those that one test was served. */
      record?: string
      test?: string
      reason?: string
    }
)

export interface Decided {
  type: Decision['type']
  /** The records that it applied to. */
  ids: string[]
  /** The operation id was known, so nothing was done this time. */
  repeated: boolean
  /** Those records as they now stand. A forgotten one is not among them. */
  records: RecordSummary[]
  /** Files written or removed, relative to the project root. */
  files: string[]
  damaged: Damage[]
}

/** Applies a decision at once. */
export function decide(root: string, decision: Decision): Decided {
  check(decision)
  const { type, operationId } = decision
  const run = type === 'mark' ? decision.result.runId : undefined
  const operation = operationId === undefined ? undefined : { id: operationId, request: requestOf(decision) }
  const answer = ({ records, damaged }: Knowledge, entries: Entry[], files?: string[]): Decided => {
    const ids = new Set(entries.map(({ record }) => record))
    const now = records.filter(({ id }) => ids.has(id)).map(summaryOf)
    return { type, ids: [...ids], repeated: !files, records: now, files: files ?? [], damaged }
  }

  const knowledge = loadKnowledge(root)
  const earlier = knowledge.operations.filter(({ id }) => id === operationId)
  const same = earlier.find(({ request }) => request === operation?.request)
  if (same) return answer(knowledge, same.entries)
  if (earlier.length > 0) {
    throw usageError(`The operation id "${operationId}" was used for a different change: choose a new one.`)
  }
  if (decision.agent && decision.record !== undefined)
    checkAgentMay(root, findRecord(knowledge, decision.record), type === 'accept')
  const { entries: made, files } = apply(root, knowledge, decision)
  const entries = decision.agent ? asAgent(root, knowledge, made) : made
  files.push(writeDecision(root, knowledge, { run, operation, entries }))
  return answer(loadKnowledge(root), entries, files)
}

function check(decision: Decision): void {
  const { type, operationId } = decision
  const reason = type === 'forget' ? undefined : decision.reason
  if (type === 'reject' && !reason?.trim()) throw usageError('Say why it is rejected, with --reason.')
  if (reason && reason.length > REASON_LIMIT)
    throw usageError(`A reason has at most ${REASON_LIMIT} characters.`)
  if (operationId !== undefined && (!operationId.trim() || operationId.length > OPERATION_ID_LIMIT)) {
    throw usageError(`An operation id has 1 to ${OPERATION_ID_LIMIT} characters.`)
  }
}

function requestOf(decision: Decision): string {
  const { type, record } = decision
  const reason = type === 'forget' ? undefined : decision.reason
  const mark = type === 'mark' ? [decision.result.runId, decision.outcome, decision.test] : []
  return sha256(JSON.stringify([type, record, reason, ...mark])).slice(0, 16)
}

function apply(
  root: string,
  knowledge: Knowledge,
  decision: Decision,
): { entries: Entry[]; files: string[] } {
  if (decision.type === 'mark') return { entries: marksOf(knowledge, decision), files: [] }
  const { id: record, files, learned } = findRecord(knowledge, decision.record)
  if (decision.type === 'forget') {
    if (learned.length === 0) {
      throw usageError(
        `${record} was written by a person, and no run could learn it again. Reject it, or delete ${files[0]} yourself.`,
      )
    }
    for (const file of files) rmSync(path.join(root, file), { force: true })
    return { entries: [{ type: 'forget', record }], files: [...files] }
  }
  const reason = decision.reason?.trim() || (decision.agent ? '' : 'accepted by a person')
  return decision.type === 'accept'
    ? {
        entries: [{ type: 'receipt', record, gate: 'person', reason }],
        files: restate(root, files, 'active'),
      }
    : { entries: [{ type: 'reject', record, reason }], files: restate(root, files, 'deprecated') }
}

/** Keeps a `status` that a person put in a record's front matter true. Returns the files that changed. */
function restate(root: string, files: string[], status: Status): string[] {
  return files.filter((file) => {
    const place = realpathSync(path.join(root, file))
    const before = readFileSync(place, 'utf8')
    const after = withStatus(before, status)
    if (after !== before) writeAtomically(place, after)
    return after !== before
  })
}

function marksOf(knowledge: Knowledge, decision: Extract<Decision, { type: 'mark' }>): Entry[] {
  const { result, outcome, reason } = decision
  const test = decision.test === undefined ? undefined : findTest(result, decision.test).test
  const only = decision.record === undefined ? undefined : findRecord(knowledge, decision.record)
  if (only?.kind === 'policy')
    throw usageError(`${only.id} is a policy, which outcomes do not affect: edit or reject it.`)
  const known = new Set(knowledge.records.map(({ id }) => id))
  const served = servedIn(result, test).filter(
    ({ id, kind }) => kind !== 'policy' && known.has(id) && id === (only?.id ?? id),
  )
  if (served.length === 0) {
    const what = only ? `did not serve ${only.id}` : 'served no record that can be marked'
    throw usageError(`Run ${result.runId} ${what}${test ? ' to that test' : ''}.`)
  }
  return served.map(({ id }) => ({ type: 'mark', record: id, test: test?.testId, outcome, reason }))
}
