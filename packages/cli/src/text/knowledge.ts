import { formatStatus, plural } from '@proofrun/results'
import {
  type BuildDiff,
  type Decided,
  entryText,
  gateName,
  type GateReport,
  KNOWLEDGE_FOLDER,
  rangeText,
  type RecordDetails,
  type RecordList,
  statusText,
  trustText,
} from '@proofrun/sdk/knowledge'
import { indent, lines, oneLine, paragraphs } from '@proofrun/terminal'
import { damageText, next } from './knowledge-parts.ts'
import { table } from './table.ts'

const HISTORY_SHOWN = 20
const NOTHING_YET = `Set "knowledge: true" in the config, or write a record in ${KNOWLEDGE_FOLDER}/. Then: npx proofrun run`

export function listText({ records, total, damaged }: RecordList): string {
  if (total === 0) return paragraphs(['There are no records.', damageText(damaged), NOTHING_YET])
  const [first] = records
  if (!first) {
    return paragraphs([`No record matches, of ${total}.`, damageText(damaged), next('List them all', 'list')])
  }
  const rows = records.map((record) => [
    record.id,
    record.kind,
    statusText(record),
    record.kind === 'policy' ? '-' : `${record.trust.level}${record.trust.incomplete ? '*' : ''}`,
    record.screen ?? '-',
    record.title,
  ])
  const starred = records.some(({ kind, trust }) => kind !== 'policy' && trust.incomplete)
  return paragraphs([
    table([['ID', 'KIND', 'STATUS', 'TRUST', 'SCREEN', 'TITLE'], ...rows]),
    lines(records.map(({ id, held }) => held && oneLine(`${id} is held. ${held.reason}`))),
    `${records.length < total ? `${records.length} of ` : ''}${plural(total, 'record')}.${starred ? ' * The evidence is incomplete.' : ''}`,
    damageText(damaged),
    next('Read one', 'show', first.id),
  ])
}

export function showText({ record, supersedes, damaged }: RecordDetails): string {
  const { id, kind, trust, history } = record
  const facts: [string, string | false | undefined][] = [
    ['Kind', kind],
    ['Status', statusText(record)],
    ['Held', record.held?.reason],
    ['Product', record.product ?? 'all'],
    ['Screen', record.screen],
    ['Builds', rangeText(record)],
    ['Superseded by', record.supersededBy],
    ['Supersedes', supersedes.join(', ')],
    ['Trust', kind !== 'policy' && trustText(record)],
    ['Incomplete', kind !== 'policy' && trust.incomplete?.join('; ')],
    ['Source', record.source ?? (record.learned.length === 0 && 'written by a person')],
    ...record.learned.map(({ run, test, step }): [string, string] => [
      'Learned',
      [`run ${run}`, test, step !== undefined && `step ${step}`].filter(Boolean).join(', '),
    ]),
    ...record.files.map((file): [string, string] => ['File', file]),
  ]
  const events = history
    .slice(-HISTORY_SHOWN)
    .map((entry) => [entry.at.slice(0, 10), entry.run ?? '-', entryText(entry)])
  const heading =
    events.length < history.length ? `History, the last ${events.length} of ${history.length}` : 'History'
  return paragraphs([
    oneLine(`${id}: ${record.title}`),
    record.text !== record.title && indent(record.text),
    table(facts.flatMap(([name, value]) => (value ? [[name, value]] : []))),
    events.length > 0 && lines([heading, indent(table(events))]),
    damageText(damaged),
    next('See its gates', 'gates', id),
  ])
}

export function gatesText({ records, damaged }: GateReport): string {
  const blocks = records.map((record) => {
    const rows = record.gates.map(({ gate, state, reason = '', receipt }) => {
      const given = receipt && (receipt.run ? `run ${receipt.run}` : receipt.at.slice(0, 10))
      return [gateName(gate), formatStatus(state), given ? `${reason} (${given})` : reason]
    })
    if (record.held && !record.held.gate) rows.push(['outcomes', 'held', record.held.reason])
    return lines([oneLine(`${record.id} (${statusText(record)}): ${record.title}`), indent(table(rows))])
  })
  const open = records.find(({ held, status }) => held || status === 'candidate')
  return paragraphs([
    ...(blocks.length > 0 ? blocks : ['No record has been learned, and none is held.']),
    damageText(damaged),
    open ? next('If it is right', 'accept', open.id) : next('List the records', 'list'),
  ])
}

export function diffText({ build, since, damaged, ...changes }: BuildDiff): string {
  const groups = Object.entries(changes).filter(([, records]) => records.length > 0)
  const first = groups[0]?.[1][0]
  return paragraphs([
    oneLine(`Build ${build.tag}${since ? `, since ${since.tag}` : ''}${first ? '' : ': nothing changed.'}`),
    ...groups.map(([change, records]) => {
      const rows = records.flatMap(({ id, title, reason }) => [
        [id, title],
        ...(reason ? [['', reason]] : []),
      ])
      return lines([`${change[0]!.toUpperCase()}${change.slice(1)}`, indent(table(rows))])
    }),
    damageText(damaged),
    first
      ? next('Read one', 'show', first.id)
      : next('See what is valid there', 'list', '--build', build.tag),
  ])
}

const DONE: Record<Decided['type'], string> = {
  accept: 'Accepted',
  reject: 'Rejected',
  forget: 'Forgot',
  mark: 'Marked',
}

export function decidedText({ type, ids, repeated, records, files, damaged }: Decided): string {
  const what = `${DONE[type]} ${ids.length === 1 ? ids[0] : plural(ids.length, 'record')}`
  const rows = records.map((record) => [record.id, statusText(record), record.held?.reason ?? record.title])
  return paragraphs([
    lines([
      repeated ? `${what} earlier, under this operation id. Nothing changed.` : `${what}.`,
      rows.length > 0 && indent(table(rows)),
    ]),
    files.length > 0 && lines(['To commit:', indent(table(files.map((file) => [file])))]),
    damageText(damaged),
    records[0] ? next('See its history', 'show', records[0].id) : next('List the records', 'list'),
  ])
}
