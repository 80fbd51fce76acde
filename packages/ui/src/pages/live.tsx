import { Badge, entriesOf, FailureView, Fold, HEADLINES, hintOf, Totals } from '@proofrun/html/parts'
import {
  formatDuration,
  isProblem,
  nameOfRun,
  plural,
  problemsOf,
  type TestResult,
  testsOf,
} from '@proofrun/results'
import type { LiveRun } from '@proofrun/sdk/runs'
import type { VNode } from 'preact'
import { runAddress } from '../addresses.ts'
import { Form } from '../components/forms.tsx'
import { Group } from '../components/layout.tsx'

/** The page is sent again and again. The report at the end has everything. */
const SHOWN = { failures: 10, rows: 200 }

function Row({ test, withFailure }: { test: TestResult; withFailure?: boolean }): VNode {
  return (
    <div class="item">
      <Badge status={test.flaky ? 'flaky' : test.status} />{' '}
      <span class="grow">
        {test.testId}
        {test.failure && !withFailure && <span class="hint"> {hintOf(test)}</span>}
      </span>{' '}
      <span class="time">{formatDuration(test.durationMs)}</span>
      {test.failure && withFailure && (
        <div class="whole">
          <FailureView failure={test.failure} />
        </div>
      )}
    </div>
  )
}

function Tests({ title, tests }: { title: string; tests: TestResult[] }): VNode {
  const note = tests.length > SHOWN.rows ? `${SHOWN.rows} of ${tests.length}` : tests.length
  const rows = tests
    .slice(0, SHOWN.rows)
    .map((test, at) => <Row test={test} withFailure={at < SHOWN.failures} />)
  return <Group title={title} note={<span class="muted">{note}</span>} items={rows} />
}

/** `output` is the runner's, of a run that began here. Nothing in a `data-part` takes the focus, which it would lose. */
export function LivePage({ run, output }: { run: LiveRun; output?: string }): VNode {
  const { result, planned, filesToLoad, active, isStopping } = run
  const tests = testsOf(result)
  const done = tests.filter(({ setup }) => !setup).length
  const toLoad = filesToLoad > 0 ? `, with ${plural(filesToLoad, 'file')} yet to load` : ''
  const elapsed = Math.max(0, Math.round((Date.now() - Date.parse(result.startedAt)) / 1000))
  return (
    <main>
      <div class="tools actions">
        <code class="grow run-name">{nameOfRun(run)}</code>
        {output === undefined ? (
          <span class="muted">Started elsewhere. To stop it, press Ctrl+C there.</span>
        ) : (
          <Form
            action={`${runAddress(nameOfRun(run))}/stop`}
            buttons={
              <button class="danger" data-working="Stopping, and cleaning up…">
                Stop the run
              </button>
            }
          />
        )}
      </div>
      <div class="card verdict idle">
        <span class="spinner" />
        <div class="grow">
          <h1 data-part="headline">{isStopping ? 'Run is stopping' : HEADLINES.running}</h1>
          <p data-part="count" role="status">
            {planned > 0 ? `${done} of ${plural(planned, 'test')} done${toLoad}.` : 'Starting…'}
          </p>
          <span class="hint" data-part="facts">
            {[
              result.selection.env,
              result.selection.profiles.join(', '),
              `${Math.floor(elapsed / 60)}:${String(elapsed % 60).padStart(2, '0')}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </div>
        <div class="totals" data-part="totals">
          <Totals entries={entriesOf(result)} />
        </div>
      </div>
      <div class="stack wide-gap" data-part="tests">
        {problemsOf(result).map(({ failure }) => (
          <FailureView failure={failure} />
        ))}
        <Group
          title="Running now"
          items={active.map(({ testId, step }) => (
            <p class="item">
              <Badge status="running" />{' '}
              <span class="grow">
                {testId}
                {step && <span class="hint"> {step}</span>}
              </span>
            </p>
          ))}
        />
        <Tests title="Did not pass" tests={tests.filter(({ status }) => isProblem(status))} />
        <Tests title="Done" tests={tests.filter(({ status }) => !isProblem(status))} />
      </div>
      {output !== undefined && (
        <Fold title="What the runner prints">
          <pre data-part="output">{output.trim() || 'Nothing yet.'}</pre>
        </Fold>
      )}
    </main>
  )
}
