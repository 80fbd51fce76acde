import {
  caveatsOf,
  describeLeftovers,
  formatCounts,
  plural,
  problemsOf,
  type Result,
} from '@proofrun/results'
import type { VNode } from 'preact'
import { entriesOf, type Entry } from '../entries.ts'
import type { Source } from '../source.ts'
import { FailureView } from './failure.tsx'
import { Header, HEADLINES } from './header.tsx'
import { TestLink, TestView } from './test.tsx'

export function Report({ result, source }: { result: Result; source: Source }): VNode {
  const entries = entriesOf(result)
  const view = (entry: Entry): VNode => <TestView entry={entry} runId={result.runId} source={source} />
  const listOf = (name: Entry['section']): VNode[] => {
    const listed = entries.filter(({ section }) => section === name)
    return listed.length > 0 ? [<div class="card">{listed.map(view)}</div>] : []
  }
  const problems = problemsOf(result).map(({ failure, files }) => (
    <div class="stack">
      {files.length > 0 && <h3>{files.join(', ')}</h3>}
      <FailureView failure={failure} />
    </div>
  ))
  const files = [...byFile(entries)].map(([file, listed]) => (
    <div class="card file">
      <h3>
        {file} <span class="muted">{plural(listed.length, 'test')}</span>
      </h3>
      {listed.map((entry) => (entry.section === 'rest' ? view(entry) : <TestLink entry={entry} />))}
    </div>
  ))

  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${HEADLINES[result.status]}: ${formatCounts(result.counts)} · Proofrun`}</title>
        <link rel="stylesheet" href="report.css" />
      </head>
      <body>
        <Header result={result} />
        <main>
          <Section title="Problems outside the tests" items={problems} />
          <Leftovers result={result} />
          <Caveats caveats={caveatsOf(result)} />
          <Section title="Did not pass" items={listOf('problems')} />
          <Section title="Passed only on a retry" items={listOf('flaky')} />
          <Section title="All tests" items={files} />
        </main>
        <footer class="muted">
          Proofrun {result.proofrunVersion} · <a href="result.json">result.json</a>
        </footer>
      </body>
    </html>
  )
}

function Section({ title, items }: { title: string; items: VNode[] }): VNode | null {
  if (items.length === 0) return null
  return (
    <section class="stack">
      <h2>{title}</h2>
      {items}
    </section>
  )
}

function Leftovers({ result }: { result: Result }): VNode | null {
  const told = describeLeftovers(result)
  if (!told) return null
  return (
    <section class="notice leftovers">
      <h2>{told.heading}</h2>
      <ul>
        {told.items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
      <code>{told.command}</code>
    </section>
  )
}

function Caveats({ caveats }: { caveats: string[] }): VNode | null {
  if (caveats.length === 0) return null
  return (
    <section class="notice">
      <h2>Caveats</h2>
      <ul>
        {caveats.map((caveat) => (
          <li>{caveat}</li>
        ))}
      </ul>
    </section>
  )
}

function byFile(entries: Entry[]): Map<string, Entry[]> {
  const files = new Map<string, Entry[]>()
  for (const entry of entries) {
    const listed = files.get(entry.test.file) ?? []
    listed.push(entry)
    files.set(entry.test.file, listed)
  }
  return files
}
