import { Fold } from '@proofrun/html/parts'
import { formatLocation, healingsOf, nameOfRun, type Run, type RunSummary, testsOf } from '@proofrun/results'
import { type ListedPin, type PendingPin, PIN_PRIMER } from '@proofrun/sdk/pins'
import type { VNode } from 'preact'
import { runAddress } from '../addresses.ts'
import { Field, Form } from '../components/forms.tsx'
import { HealingView } from '../components/healing.tsx'
import { Empty, Group, Heading } from '../components/layout.tsx'
import { RunPicker } from '../components/run-picker.tsx'

interface Props {
  runs: RunSummary[]
  run?: Run
  pending: PendingPin[]
  stored: ListedPin[]
}

export function PinsPage({ runs, run, pending, stored }: Props): VNode {
  const healed = (run ? testsOf(run.result) : []).flatMap((test) =>
    healingsOf(test).map((healing) => (
      <div class="entry stack">
        <p class="facts">{test.testId}</p>
        <HealingView healing={healing} />
      </div>
    )),
  )
  const files = new Map<string, VNode[]>(stored.map(({ file }) => [file, []]))
  for (const pin of stored) files.get(pin.file)!.push(<Stored pin={pin} />)
  return (
    <main>
      <Heading
        title="Pins"
        lead="What AI checks and steps replay with no model. Review them as you review assertions."
      >
        {run && (
          <RunPicker
            action="/pins"
            button="Show"
            runs={runs}
            fields={[{ name: 'run', label: 'Run', value: nameOfRun(run) }]}
          />
        )}
      </Heading>
      {run && (
        <Group
          title="Waiting for a pin"
          items={pending.map((each) => (
            <Pending run={run} pending={each} />
          ))}
        />
      )}
      {run && pending.length === 0 && stored.length > 0 && <p>No check of this run is waiting for a pin.</p>}
      <Group title="Healed in this run" items={healed} />
      {[...files].map(([file, items]) => (
        <Group title={file} items={items} />
      ))}
      {stored.length + pending.length === 0 && (
        <Empty title="No pins yet">
          <p>
            Run a test that uses <code>ai.check</code> or <code>ai.act</code>. With a model, what passes is
            pinned. With none, the check waits here for a pin of yours.
          </p>
        </Empty>
      )}
    </main>
  )
}

function Stored({ pin }: { pin: ListedPin }): VNode {
  const { kind, claim, test, scope, occurrence, variant, target, sentences, alerts = [], invalid } = pin
  const facts = [
    test,
    scope && `within ${scope}`,
    occurrence && `occurrence ${occurrence}`,
    variant && `profile ${variant}`,
    target && `target ${target}`,
  ]
  const items = sentences.map((sentence) => <li>{sentence}</li>)
  return (
    <div class="entry stack">
      <h3>
        {claim} <span class="tag">{kind ? 'ai.act' : 'ai.check'}</span>
      </h3>
      <p class="facts">{facts.filter(Boolean).join(' · ')}</p>
      {kind ? <ol class="sentences">{items}</ol> : <ul class="sentences">{items}</ul>}
      {alerts.length > 0 && (
        <p>Alerts and dialogs may show: {alerts.map((text) => JSON.stringify(text)).join(', ')}</p>
      )}
      {invalid && <p class="notice severe lines">Not valid. {invalid}</p>}
    </div>
  )
}

function Pending({ run, pending }: { run: Run; pending: PendingPin }): VNode {
  const { checkId, criterion, claim, testId, location, scope, values, reason, tree } = pending
  const facts = [
    testId,
    formatLocation(location),
    scope && `within ${scope}`,
    ...Object.entries(values).map(([name, value]) => `{${name}} is ${JSON.stringify(value)}`),
  ]
  return (
    <div class="entry stack" role="group" aria-label={claim}>
      <h3>{claim}</h3>
      <p class="facts">{facts.filter(Boolean).join(' · ')}</p>
      <p class="lines">{reason}</p>
      <div class="beside even">
        <figure>
          <figcaption>The page that the check saw</figcaption>
          <pre class="scrolls" tabindex={0}>
            {tree}
          </pre>
        </figure>
        <Form
          action={`${runAddress(nameOfRun(run))}/pins`}
          values={{ checkId, criterion }}
          buttons={
            <button class="primary" data-done="Pinned. Commit the file in __pins__.">
              Add the pin
            </button>
          }
        >
          <Field
            label="Pin"
            name="pin"
            rows={4}
            required
            placeholder='[{"find": {"role": "listitem"}, "count": 2}]'
            hint="It is saved only if it clears the gate on this page."
          />
        </Form>
      </div>
      <Fold title="How pins are written">
        <pre>{PIN_PRIMER}</pre>
      </Fold>
    </div>
  )
}
