import path from 'node:path'
import { Comparison, Files } from '@proofrun/html/parts'
import { nameOfRun, plural, type Run, type RunSummary, type TestResult, testsOf } from '@proofrun/results'
import { isAccepted, type ReviewedTest } from '@proofrun/sdk/baselines'
import type { VNode } from 'preact'
import { runAddress, servedSource } from '../addresses.ts'
import { Form } from '../components/forms.tsx'
import { Empty, Facts, Heading, Label } from '../components/layout.tsx'
import { RunPicker } from '../components/run-picker.tsx'

interface Props {
  root: string
  runs: RunSummary[]
  run?: Run
  reviewed: ReviewedTest[]
}

type State = 'waiting' | 'accepted' | 'unstable' | 'settled'
const ORDER: State[] = ['waiting', 'unstable', 'accepted', 'settled']

function stateOf({ images }: ReviewedTest, test: TestResult): State {
  const open = images.filter(({ status }) => status === 'missing' || status === 'different')
  if (open.length === 0 || test.status === 'passed') return 'settled'
  if (open.some(({ stable }) => stable === false)) return 'unstable'
  return open.every(isAccepted) ? 'accepted' : 'waiting'
}

export function BaselinesPage({ root, runs, run, reviewed }: Props): VNode {
  const tests = run ? testsOf(run.result) : []
  const entries = reviewed
    .map((review) => ({ review, test: tests[review.index]!, state: stateOf(review, tests[review.index]!) }))
    .toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state))
  const waiting = entries.filter(({ state }) => state === 'waiting').map(({ review }) => String(review.index))
  return (
    <main>
      <Heading title="Baselines" lead="Accepting a picture makes it what later runs must match.">
        {run && (
          <RunPicker
            action="/baselines"
            button="Show"
            runs={runs}
            fields={[{ name: 'run', label: 'Run', value: nameOfRun(run) }]}
          />
        )}
      </Heading>
      {!run || entries.length === 0 ? (
        <Empty title={run ? 'This run took no screenshots' : 'No screenshots yet'}>
          <p>
            A test compares a screenshot with <code>await expect(page).toHaveScreenshot('name')</code>. Its
            first run fails, and the picture waits here.
          </p>
        </Empty>
      ) : (
        <Files.Provider value={servedSource(run)}>
          <div class="actions">
            <b>
              {waiting.length > 0
                ? `${plural(waiting.length, 'test')} to review.`
                : 'Nothing is left to accept.'}
            </b>
            {waiting.length > 1 && <Accept run={run} tests={waiting} text={`Accept all ${waiting.length}`} />}
          </div>
          {entries.map((entry) => (
            <Review root={root} run={run} {...entry} />
          ))}
        </Files.Provider>
      )}
    </main>
  )
}

function Accept({ run, tests, text }: { run: Run; tests: string[]; text: string }): VNode {
  const button = (
    <button class="primary" data-done="Accepted. Commit the files in __baselines__, and run again.">
      {text}
    </button>
  )
  return <Form action={`${runAddress(nameOfRun(run))}/baselines`} values={{ test: tests }} buttons={button} />
}

interface ReviewProps {
  root: string
  run: Run
  review: ReviewedTest
  test: TestResult
  state: State
}

function Review({ root, run, review, test, state }: ReviewProps): VNode {
  const { index, testId, images, targets, caseError } = review
  const shots = images.flatMap(
    (image) =>
      test.screenshots?.findLast(
        ({ baseline, status, negated }) =>
          !negated && status === image.status && path.join(root, baseline) === image.baseline,
      ) ?? [],
  )
  return (
    <section class="card" aria-labelledby={`review-${index}`}>
      <h2 class="caption">
        <a id={`review-${index}`} href={`${runAddress(nameOfRun(run))}#test-${index}`}>
          {testId}
        </a>{' '}
        {state === 'accepted' && <Label tone="good">accepted</Label>}
      </h2>
      <div class="padded stack">
        {caseError && <p class="notice lines">{caseError}</p>}
        {targets.map(({ id, what, where, identifiedBy }) => (
          <div class="target">
            <h3>
              Target {id} of {review.case}
            </h3>
            <Facts facts={{ What: what, Where: where, 'Identified by': identifiedBy }} />
          </div>
        ))}
        {shots.map((screenshot) => (
          <Comparison screenshot={screenshot} />
        ))}
        {state === 'unstable' && (
          <p class="notice">The page kept changing, so this picture cannot become a baseline.</p>
        )}
        {state === 'waiting' && <Accept run={run} tests={[String(index)]} text="Accept" />}
      </div>
    </section>
  )
}
