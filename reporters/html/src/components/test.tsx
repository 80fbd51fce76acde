import {
  firstLine,
  formatDuration,
  formatLocation,
  healingsOf,
  inspectCommand,
  plural,
  shellWord,
  type TestResult,
  titleOf,
  truncate,
  variantFacts,
} from '@proofrun/results'
import type { ComponentChildren, VNode } from 'preact'
import { type Entry, filtersFor } from '../entries.ts'
import type { Source } from '../source.ts'
import { AttemptView } from './attempt.tsx'
import { Badge, Command, Fold } from './parts.tsx'

const MAX_HINT = 200

export function hintOf({ failure }: TestResult): string {
  return truncate(firstLine(failure?.message ?? ''), MAX_HINT)
}

interface Props {
  entry: Entry
  source: Source
  /** Whether the page filters by profile. What a row need not say is left out, since there are thousands. */
  byProfile: boolean
}

export function TestView({ entry, source, byProfile }: Props): VNode {
  const { index, test, section, detailed, open } = entry
  const { attempts = [] } = test
  const shown = detailed ? source : undefined
  const facts = [
    formatLocation(test.location),
    `profile ${test.profile}`,
    ...variantFacts(test),
    plural(test.assertionCount, 'assertion'),
    test.execution.startingState === 'login' && 'started signed in',
    test.writes && 'writes data',
  ]
  const filters = filtersFor(entry).join(' ')
  const accept = `npx proofrun baselines accept ${shellWord(source.runName)} --test ${index}`
  return (
    <details
      class="test"
      open={open}
      data-is={filters === 'passed' ? undefined : filters}
      data-profile={byProfile ? test.profile : undefined}
    >
      <summary class="row">
        <Row test={test}>
          {section !== 'rest' && <span class="muted small"> {test.file}</span>}
          {test.failure && <span class="hint"> {hintOf(test)}</span>}
        </Row>
      </summary>
      {/* A link to something inside a closed element makes the browser open it. */}
      <div class="body" id={`test-${index}`}>
        <p class="facts">{facts.filter(Boolean).join(' · ')}</p>
        <AttemptView attempt={test} source={shown} accept={accept} />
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
        <Command label={detailed ? 'In a terminal:' : 'Steps and logs:'}>
          {inspectCommand(source.runName, `--test ${index}`)}
        </Command>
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
  const labels = [
    test.setup && 'set-up',
    healingsOf(test).length > 0 && 'healed',
    test.case,
    ...(test.tags ?? []),
  ].filter(Boolean)
  return (
    <>
      <Badge status={test.flaky ? 'flaky' : test.status} />{' '}
      <span class="grow">
        <span class="title">{titleOf(test)}</span>
        {labels.map((label) => [' ', <span class="tag">{label}</span>])}
        {children}
      </span>{' '}
      <span class="time">{formatDuration(test.durationMs)}</span>
    </>
  )
}
