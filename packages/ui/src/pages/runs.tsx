import { Badge } from '@proofrun/html/parts'
import { formatCounts, formatDuration, nameOfRun, type RunList } from '@proofrun/results'
import type { VNode } from 'preact'
import { runAddress, withQuery } from '../addresses.ts'
import { Empty, Heading, Notices, timeText } from '../components/layout.tsx'

const SHOWN = 100

export function RunsPage({ list: { runs, unreadable }, all }: { list: RunList; all: boolean }): VNode {
  const shown = all ? runs : runs.slice(0, SHOWN)
  return (
    <main>
      <Heading title="Runs" lead="Newest first, whether started here or in a terminal.">
        {runs.length > 1 && (
          <a class="button" href="/diff">
            Compare two runs
          </a>
        )}
      </Heading>
      <Notices title="Could not be read" lines={unreadable.map(({ message }) => message)} />
      {runs.length === 0 ? (
        <Empty title="No runs yet">
          <p>
            Start one here, or in a terminal with <code>npx proofrun run</code>.
          </p>
          <a class="button primary" href="/new">
            Start the first run
          </a>
        </Empty>
      ) : (
        <ul class="card plain">
          {shown.map((run) => (
            <li class="item">
              <Badge status={run.status} />{' '}
              <span class="grow">
                <a class="title" href={runAddress(nameOfRun(run))}>
                  {nameOfRun(run)}
                </a>{' '}
                {run.env && <span class="tag">{run.env}</span>}
                {run.status !== 'running' && <span class="hint"> {formatCounts(run.counts)}</span>}
              </span>{' '}
              <span class="time">
                {timeText(run.startedAt)}
                {run.status !== 'running' && ` · ${formatDuration(run.durationMs)}`}
              </span>
            </li>
          ))}
        </ul>
      )}
      {shown.length < runs.length && <a href={withQuery('/', { all: '1' })}>Show all {runs.length} runs</a>}
    </main>
  )
}
