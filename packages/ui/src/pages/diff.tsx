import { Badge, Files, Picture } from '@proofrun/html/parts'
import {
  type Failure,
  firstLine,
  formatCounts,
  formatDuration,
  formatStatus,
  nameOfRun,
  type Run,
  type RunDiff,
  type RunSummary,
  type TestChange,
  testsOf,
  truncate,
} from '@proofrun/results'
import type { ComponentChildren, VNode } from 'preact'
import { runAddress, servedSource } from '../addresses.ts'
import { HealingView } from '../components/healing.tsx'
import { Empty, Group, Heading, Notices } from '../components/layout.tsx'
import { RunPicker } from '../components/run-picker.tsx'

export interface Compared {
  before: Run
  after: Run
  diff: RunDiff
}

export function DiffPage({ runs, compared }: { runs: RunSummary[]; compared?: Compared }): VNode {
  return (
    <main>
      <Heading title="What changed" lead="From one run to another." />
      {compared ? (
        <>
          <RunPicker
            action="/diff"
            button="Compare"
            runs={runs}
            fields={[
              { name: 'before', label: 'From', value: nameOfRun(compared.before) },
              { name: 'after', label: 'To', value: nameOfRun(compared.after) },
            ]}
          />
          <Changes {...compared} />
        </>
      ) : (
        <Empty title="Nothing to compare yet">
          <p>It takes two runs.</p>
          <a class="button primary" href="/new">
            Start a run
          </a>
        </Empty>
      )}
    </main>
  )
}

const causeOf = (failure?: Failure): VNode | undefined =>
  failure && <span class="hint"> {truncate(firstLine(failure.message), 300)}</span>

function Changes({ before, after, diff }: Compared): VNode {
  const numbers = new Map(testsOf(after.result).map(({ testId }, index) => [testId, index]))
  const sides = [before, after].map((run) => ({ run, source: servedSource(run) }))
  const item = (testId: string, note: ComponentChildren, more?: ComponentChildren): VNode => (
    <div class="entry stack">
      <p class="heading">
        <span class="grow title">
          {numbers.has(testId) ? (
            <a href={`${runAddress(nameOfRun(after))}#test-${numbers.get(testId)}`}>{testId}</a>
          ) : (
            testId
          )}
        </span>{' '}
        <span class="muted small">{note}</span>
      </p>
      {more}
    </div>
  )
  const status = ({ testId, before: was, after: is, failure }: TestChange): VNode =>
    item(
      testId,
      [was && <Badge status={was} />, was && is && ' → ', is && <Badge status={is} />],
      causeOf(failure),
    )
  const groups = Object.entries({
    'New problems outside the tests': diff.newProblems.map(({ files, failure }) =>
      item(files.join(', ') || 'The run', formatStatus(failure.class), causeOf(failure)),
    ),
    'New failures': diff.newFailures.map(status),
    Fixed: diff.fixed.map(status),
    'Still failing': diff.stillFailing.map(status),
    'Changed verdicts': diff.changedVerdicts.map((change) =>
      item(change.testId, `${change.before} → ${change.after}`, change.claim && <p>{change.claim}</p>),
    ),
    'Healed steps': diff.healed.map((healing) => item(healing.testId, '', <HealingView healing={healing} />)),
    'Changed screenshots': diff.changedScreenshots.map((change) =>
      item(
        change.testId,
        change.name,
        <div class="pictures">
          {[change.before, change.after].map((picture, at) => (
            <Files.Provider value={sides[at]!.source}>
              <Picture path={picture.path} label={`${at === 0 ? 'Before' : 'After'}: ${picture.status}`} />
            </Files.Provider>
          ))}
        </div>,
      ),
    ),
    Slower: diff.slower.map(({ testId, beforeMs, afterMs }) =>
      item(testId, `${formatDuration(beforeMs)} → ${formatDuration(afterMs)}`),
    ),
    'New tests': diff.added.map((change) => status({ ...change, failure: undefined })),
    'Removed tests': diff.removed.map(status),
  })
  return (
    <>
      <div class="beside even">
        {sides.map(({ run }, at) => (
          <p class="card item">
            <Badge status={run.result.status} />{' '}
            <span class="grow">
              {at === 0 ? 'From' : 'To'} <a href={runAddress(nameOfRun(run))}>{nameOfRun(run)}</a>
              <span class="hint"> {formatCounts(run.result.counts)}</span>
            </span>
          </p>
        ))}
      </div>
      <Notices title="The runs may not be comparable" lines={diff.notes} />
      {groups.map(([title, items]) => (
        <Group title={title} note={<span class="muted">{items.length}</span>} items={items} />
      ))}
      {groups.every(([, items]) => items.length === 0) && (
        <Empty title="No test changed">
          <p>The two runs have the same tests, with the same outcomes.</p>
        </Empty>
      )}
    </>
  )
}
