import { formatStatus, plural } from '@proofrun/results'
import {
  type Damage,
  entryText,
  gateName,
  type GateReport,
  KINDS,
  KNOWLEDGE_FOLDER,
  rangeText,
  type RecordDetails,
  type RecordFilter,
  type RecordList,
  type RecordSummary,
  STATUSES,
  statusText,
  trustText,
} from '@proofrun/sdk/knowledge'
import type { VNode } from 'preact'
import { recordAddress } from '../addresses.ts'
import { Cancel, Dialog, Field, Form } from '../components/forms.tsx'
import { Empty, Facts, Group, Heading, Label, Notices, timeText, type Tone } from '../components/layout.tsx'

const HISTORY_SHOWN = 100
const GATE_TONES: Record<string, Tone> = { passed: 'good', held: 'bad', waiting: 'doubt' }

function Status({ record }: { record: RecordSummary }): VNode {
  const tones: Record<string, Tone> = { active: 'good', candidate: 'doubt' }
  return <Label tone={record.held ? 'bad' : (tones[record.status] ?? 'idle')}>{statusText(record)}</Label>
}

function Damaged({ damaged }: { damaged: Damage[] }): VNode {
  return (
    <Notices title="Skipped as damaged" lines={damaged.map(({ file, problem }) => `${file}: ${problem}`)} />
  )
}

const anyOf = (names: readonly string[]): [string, string][] => [
  ['', 'Any'],
  ...names.map((name): [string, string] => [name, name]),
]

export function KnowledgePage({ list, filter }: { list: RecordList; filter: RecordFilter }): VNode {
  const { records, total, damaged } = list
  return (
    <main>
      <Heading
        title="Knowledge"
        lead="What runs have learned and people have written, for the planner of ai.act."
      >
        {total > 0 && (
          <form class="picker brief" action="/knowledge">
            <Field label="Kind" name="kind" value={filter.kind} options={anyOf(KINDS)} />
            <Field label="Status" name="status" value={filter.status} options={anyOf(STATUSES)} />
            <button>Filter</button>
          </form>
        )}
      </Heading>
      <Damaged damaged={damaged} />
      {total === 0 && (
        <Empty title="No records yet">
          <p>
            Set <code>knowledge: true</code> in the config and run tests that use <code>ai.act</code>, or
            write a record in <code>{KNOWLEDGE_FOLDER}/</code>.
          </p>
        </Empty>
      )}
      {total > 0 && records.length === 0 && (
        <Empty title="No record matches">
          <a href="/knowledge">Show {plural(total, 'record')}</a>
        </Empty>
      )}
      {records.length > 0 && (
        <ul class="card plain">
          {records.map((record) => (
            <li class="item">
              <Status record={record} />{' '}
              <span class="grow">
                <a class="title" href={recordAddress(record.id)}>
                  {record.title}
                </a>
                <span class="hint">
                  {' '}
                  {[record.kind, record.screen, record.held?.reason].filter(Boolean).join(' · ')}
                </span>
              </span>{' '}
              {record.kind !== 'policy' && <span class="tag">{record.trust.level} trust</span>}
            </li>
          ))}
        </ul>
      )}
    </main>
  )
}

interface RecordProps {
  details: RecordDetails
  gates: GateReport['records'][number]['gates']
}

export function RecordPage({ details: { record, supersedes, damaged }, gates }: RecordProps): VNode {
  const { id, kind, trust, held, status, history, learned } = record
  const links = (ids: string[]): VNode[] | false =>
    ids.length > 0 &&
    ids.map((each) => (
      <>
        <a href={recordAddress(each)}>{each}</a>{' '}
      </>
    ))
  const facts = {
    Status: <Status record={record} />,
    Kind: kind,
    Product: record.product ?? 'all',
    Screen: record.screen,
    Builds: rangeText(record),
    Trust: kind !== 'policy' && trustText(record),
    'Evidence lacks': kind !== 'policy' && trust.incomplete?.join('; '),
    'Superseded by': links(record.supersededBy ? [record.supersededBy] : []),
    Supersedes: links(supersedes),
    Source: record.source ?? (learned.length === 0 && 'written by a person'),
    Learned: learned.map(({ run, test }) => [`run ${run}`, test].filter(Boolean).join(', ')).join('; '),
    File: record.files.join(', '),
  }
  return (
    <main>
      <Heading title={record.title} lead={<code>{id}</code>}>
        {(status !== 'active' || held) && (
          <Form
            action={`${recordAddress(id)}/accept`}
            buttons={
              <button class="primary" data-done={`Accepted. Commit the changes in ${KNOWLEDGE_FOLDER}.`}>
                Accept
              </button>
            }
          />
        )}
        {status !== 'deprecated' && (
          <button class="danger" data-opens="reject">
            Reject…
          </button>
        )}
      </Heading>
      <Damaged damaged={damaged} />
      {held && <p class="notice severe">It is held, and not served. {held.reason}</p>}
      <div class="card padded stack">
        {record.text !== record.title && <p class="lines">{record.text}</p>}
        <Facts facts={facts} />
      </div>
      <Group
        title="Gates"
        items={gates.map(({ gate, state, reason }) => (
          <p class="item">
            <Label tone={GATE_TONES[state] ?? 'idle'}>{formatStatus(state)}</Label>{' '}
            <span class="grow sentence">
              <b>{gateName(gate)}</b>
              {reason && <span class="hint sentence"> {reason}</span>}
            </span>
          </p>
        ))}
      />
      <Group
        title="History"
        note={
          history.length > HISTORY_SHOWN && (
            <span class="muted">
              the last {HISTORY_SHOWN} of {history.length}
            </span>
          )
        }
        items={history.slice(-HISTORY_SHOWN).map((entry) => (
          <p class="item">
            <span class="grow sentence">{entryText(entry)}</span>{' '}
            <span class="muted small">{[entry.run, timeText(entry.at)].filter(Boolean).join(' · ')}</span>
          </p>
        ))}
      />
      <Dialog id="reject" title="Reject this record?">
        <Form
          action={`${recordAddress(id)}/reject`}
          buttons={[
            <button class="primary danger" data-done={`Rejected. Commit the changes in ${KNOWLEDGE_FOLDER}.`}>
              Reject
            </button>,
            <Cancel />,
          ]}
        >
          <p>It will be neither served nor learned again.</p>
          <Field
            label="Reason"
            name="reason"
            required
            hint="Kept in the record's history, which is committed."
          />
        </Form>
      </Dialog>
    </main>
  )
}
