import {
  firstLine,
  formatDuration,
  formatLocation,
  inspectCommand,
  plural,
  type TestResult,
  titleOf,
  truncate,
} from '@proofrun/results'
import type { ComponentChildren, VNode } from 'preact'
import type { Entry } from '../entries.ts'
import type { Source } from '../source.ts'
import { AttemptView } from './attempt.tsx'
import { Badge, Fold } from './parts.tsx'

const MAX_HINT = 200

interface Props {
  entry: Entry
  runId: string
  source: Source
}

export function TestView({ entry, runId, source }: Props): VNode {
  const { index, test, section, detailed, open } = entry
  const { attempts = [], tags = [], failure } = test
  const shown = detailed ? source : undefined
  const facts = [
    formatLocation(test.location),
    `profile ${test.profile}`,
    plural(test.assertionCount, 'assertion'),
  ]
  return (
    <details class="test" open={open}>
      <summary class="row">
        <Row test={test}>
          {section !== 'rest' && <span class="muted"> {test.file}</span>}
          {failure && <span class="hint"> {truncate(firstLine(failure.message), MAX_HINT)}</span>}
        </Row>
      </summary>
      {/* A link to something inside a closed element makes the browser open it. */}
      <div class="body stack" id={`test-${index}`}>
        <p class="muted">{[...facts, ...tags].join(' · ')}</p>
        <AttemptView attempt={test} source={shown} />
        {attempts.map((attempt, number) => (
          <Fold
            title={`Attempt ${number + 1} of ${attempts.length + 1}`}
            note={<Badge status={attempt.status} />}
            open={test.flaky && number === 0}
          >
            <div class="earlier stack">
              <AttemptView attempt={attempt} source={shown} />
            </div>
          </Fold>
        ))}
        <p class="muted">
          {detailed ? 'In a terminal: ' : 'Steps and logs: '}
          <code>{inspectCommand(runId, `--test ${index}`)}</code>
        </p>
      </div>
    </details>
  )
}

/** Stands in a file's list for a test that is shown further up. */
export function TestLink({ entry }: { entry: Entry }): VNode {
  return (
    <div class="test">
      <a class="row" href={`#test-${entry.index}`}>
        <Row test={entry.test} />
      </a>
    </div>
  )
}

function Row({ test, children }: { test: TestResult; children?: ComponentChildren }): VNode {
  return (
    <>
      <Badge status={test.flaky ? 'flaky' : test.status} />{' '}
      <span class="grow">
        <span class="title">{titleOf(test)}</span>
        {children}
      </span>{' '}
      <span class="time">{formatDuration(test.durationMs)}</span>
    </>
  )
}
