import {
  type AttemptResult,
  type ConsoleRecord,
  formatDuration,
  type NetworkRecord,
  plural,
  truncate,
} from '@proofrun/results'
import type { VNode } from 'preact'
import type { Source } from '../source.ts'
import { FileLink } from './files.tsx'
import { Fold } from './parts.tsx'
import { Scan } from './scan.tsx'

const MAX_ROWS = 100
const MAX_CELL = 1000
const MAX_TEXT = 20_000

interface Props {
  attempt: AttemptResult
  source: Source
}

interface Log<Entry> {
  title: string
  noun: string
  columns: [string, string]
  cells(entry: Entry): [kind: string, text: string]
  isError(entry: Entry): boolean
}

const CONSOLE: Log<ConsoleRecord> = {
  title: 'Console',
  noun: 'message',
  columns: ['Level', 'Message'],
  cells: ({ level, text }) => [level, text],
  isError: ({ level }) => level === 'error' || level === 'pageerror',
}

const NETWORK: Log<NetworkRecord> = {
  title: 'Network',
  noun: 'request',
  columns: ['Status', 'Request'],
  cells: ({ method, url, status, error, durationMs }) => [
    String(error ?? status ?? 'no answer'),
    `${method} ${url}${durationMs === undefined ? '' : ` (${formatDuration(durationMs)})`}`,
  ],
  isError: ({ status = 0, error }) => error !== undefined || status >= 400,
}

/** What the page showed and said, and what the test printed. */
export function Logs({ attempt, source }: Props): VNode {
  const { diagnostics } = attempt
  return (
    <>
      <Table log={CONSOLE} found={source.document(attempt, 'console')} path={diagnostics?.console.path} />
      <Table log={NETWORK} found={source.document(attempt, 'network')} path={diagnostics?.network.path} />
      <TextLog title="Accessibility snapshot" kind="aria" attempt={attempt} source={source} />
      <Scan found={source.document(attempt, 'a11y')} />
      <TextLog title="Test output" kind="output" attempt={attempt} source={source} />
    </>
  )
}

function TextLog({
  title,
  kind,
  attempt,
  source,
}: Props & { title: string; kind: 'aria' | 'output' }): VNode | null {
  const document = source.document(attempt, kind)
  if ('absent' in document) return null
  const path = attempt.evidence.findLast((each) => each.kind === kind)?.path
  return (
    <Fold title={title}>
      <pre>{truncate(document.content, MAX_TEXT)}</pre>
      {document.content.length > MAX_TEXT && <FileLink path={path}>The whole text</FileLink>}
    </Fold>
  )
}

interface TableProps<Entry> {
  log: Log<Entry>
  found: { content: Entry[]; partial?: true } | { absent: string }
  path: string | undefined
}

function Table<Entry extends { atMs: number; step?: number }>({
  log,
  found,
  path,
}: TableProps<Entry>): VNode | null {
  if ('absent' in found) {
    if (found.absent === 'not-captured') return null
    return (
      <p class="absent">
        <b>{log.title}</b>{' '}
        <span class="muted">{found.absent === 'empty' ? `no ${log.noun}s` : found.absent}</span>
      </p>
    )
  }
  const { content, partial } = found
  const errors = content.filter((entry) => log.isError(entry))
  // Errors get their rows first, then the latest of the rest, which are the nearest to a failure.
  const kept = new Set([...content.filter((entry) => !log.isError(entry)), ...errors].slice(-MAX_ROWS))
  const note = (
    <>
      {plural(content.length, log.noun)}
      {partial && ', partial'}{' '}
      {errors.length > 0 && <span class="badge bad">{plural(errors.length, 'error')}</span>}
    </>
  )
  return (
    <Fold title={log.title} note={note}>
      <table class="log">
        <thead>
          <tr>
            {['Time', 'Step', ...log.columns].map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {content
            .filter((entry) => kept.has(entry))
            .map((entry) => (
              <tr class={log.isError(entry) ? 'bad' : undefined}>
                <td>{formatDuration(entry.atMs)}</td>
                <td>{entry.step}</td>
                {log.cells(entry).map((cell) => (
                  <td>{truncate(cell, MAX_CELL)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      {kept.size < content.length && <FileLink path={path}>All {plural(content.length, log.noun)}</FileLink>}
    </Fold>
  )
}
