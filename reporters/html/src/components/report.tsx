import { formatDuration, plural, problemsOf, type Result } from '@proofrun/results'
import type { VNode } from 'preact'
import { entriesOf, type Entry, groupBy } from '../entries.ts'
import type { Source } from '../source.ts'
import { FailureView } from './failure.tsx'
import { Files } from './files.tsx'
import { Filters } from './filters.tsx'
import { Header } from './header.tsx'
import { Overview } from './overview.tsx'
import { TestLink, TestView } from './test.tsx'

/** Past this many tests, the browser lays out only those near the window. */
const LARGE = 200

export function Report({ result, source }: { result: Result; source: Source }): VNode {
  const entries = entriesOf(result)
  const byProfile = groupBy(entries, (test) => test.profile).size > 1
  const view = (entry: Entry): VNode => <TestView entry={entry} source={source} byProfile={byProfile} />
  const listOf = (name: Entry['section']): VNode[] => {
    const listed = entries.filter(({ section }) => section === name)
    return listed.length > 0 ? [<div class="card ranked">{listed.map(view)}</div>] : []
  }
  const problems = problemsOf(result).map(({ failure, files }) => (
    <div class="stack">
      {files.length > 0 && <h3>{files.join(', ')}</h3>}
      <FailureView failure={failure} />
    </div>
  ))
  const counted = entries.filter(({ test }) => !test.setup)
  const files = [...groupBy(counted, (test) => test.file)].map(([file, listed]) => (
    <div class="card file" data-file={file}>
      <h3>
        {file}{' '}
        <span class="time">
          {plural(listed.length, 'test')},{' '}
          {formatDuration(listed.reduce((sum, { test }) => sum + test.durationMs, 0))}
        </span>
      </h3>
      {listed.map((entry) => (entry.section === 'rest' ? view(entry) : <TestLink entry={entry} />))}
    </div>
  ))

  return (
    <Files.Provider value={source}>
      <Header result={result} entries={entries} />
      <main class={entries.length > LARGE ? 'large' : undefined}>
        <Section title="Problems outside the tests" items={problems} kind="problems" />
        <Overview result={result} entries={entries} />
        <Filters entries={entries} />
        <Section title="Did not pass" items={listOf('problems')} />
        <Section title="Passed only on a retry" items={listOf('flaky')} />
        <Section title="Set-up, not counted as tests" items={listOf('setup')} />
        <Section title="All tests" items={files} />
      </main>
    </Files.Provider>
  )
}

function Section({
  title,
  items,
  kind = 'tests',
}: {
  title: string
  items: VNode[]
  kind?: string
}): VNode | null {
  if (items.length === 0) return null
  return (
    <section class={`stack ${kind}`}>
      <h2>{title}</h2>
      {items}
    </section>
  )
}
