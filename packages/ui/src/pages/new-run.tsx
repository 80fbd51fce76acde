import { FailureView, Fold } from '@proofrun/html/parts'
import { plural, printable } from '@proofrun/results'
import type { TestListing } from '@proofrun/sdk/jobs'
import type { ProfileList } from '@proofrun/sdk/profiles'
import { RUNNER_TITLES } from '@proofrun/sdk/project'
import type { Writers } from '@proofrun/sdk/writers'
import type { VNode } from 'preact'
import { readable, withQuery } from '../addresses.ts'
import { Cancel, Check, Dialog, Field, Form } from '../components/forms.tsx'
import { Heading, Label, Tabs } from '../components/layout.tsx'

export function NewRunPage({
  list: { envs, profiles, defaultEnv },
  wanted,
}: {
  list: ProfileList
  wanted?: string
}): VNode {
  // A protected environment is never chosen for a person.
  const env = envs.find(({ name }) => name === (wanted ?? defaultEnv)) ?? envs.find((each) => !each.protected)
  const tabs = envs.map(({ name, protected: isProtected }) => ({
    href: withQuery('/new', { env: name }),
    text: [name, isProtected && [' ', <Label tone="doubt">protected</Label>]],
    current: name === env?.name,
  }))
  const buttons = [
    <button class="primary" data-working="Starting…">
      Start the run
    </button>,
    <button formaction="/new/tests" data-working="Loading the test files…">
      Choose tests
    </button>,
  ]
  return (
    <main class="narrow">
      <Heading title="New run" lead="Every test runs, unless you choose some." />
      <div class="card padded stack wide-gap">
        <div class="stack">
          <h2 class="label">Environment</h2>
          <Tabs label="Environment" tabs={tabs} />
          {env?.protected && (
            <p class="hint">You will be asked before any test that declares writes runs here.</p>
          )}
          {!env && <p>Choose one to go on.</p>}
        </div>
        {env && (
          <Form action="/runs" values={{ env: env.name }} buttons={buttons}>
            <fieldset>
              <legend>Profiles</legend>
              {profiles
                .filter((profile) => profile.env === env.name)
                .map(({ id, name, baseURL, account, allowed }) => (
                  <Check name="profile" value={id} checked>
                    {name}
                    <span class="hint">
                      {' '}
                      {[baseURL, account, !allowed && 'needs allowProduction in the config']
                        .filter(Boolean)
                        .join(' · ')}
                    </span>
                  </Check>
                ))}
            </fieldset>
            <Fold title="More options">
              <div class="fields">
                <Field label="Tags" name="tag" hint="Any of: a, b, c" />
                <Field label="Suites" name="suite" hint="Any of: a, b, c" />
                <Field
                  label="Runner"
                  name="runner"
                  options={[['', "The project's"], ...Object.entries(RUNNER_TITLES)]}
                />
              </div>
              <div>
                <Check name="lastFailed">Only tests that did not pass in the last run</Check>
                <Check name="readOnly">Read only: leave out tests that write, and stop any other write</Check>
              </div>
            </Fold>
            <div id="choices" />
          </Form>
        )}
      </div>
      <dialog id="writes" />
    </main>
  )
}

/** `listed` stands for the options that gave this list. */
export function TestChoices({
  listing: { tests, problems },
  listed,
}: {
  listing: TestListing
  listed: string
}): VNode {
  const files = new Map<string, VNode[]>(tests.map(({ file }) => [file, []]))
  for (const { file, testId, title, writes, skipReason } of tests) {
    files.get(file)!.push(
      <Check name="test" value={testId} checked>
        {printable(title)} {writes && <Label tone="doubt">writes</Label>}
        {skipReason !== undefined && <span class="hint"> Skipped. {printable(skipReason)}</span>}
      </Check>,
    )
  }
  return (
    <div id="choices" class="stack" role="group" aria-label="Tests">
      {readable(problems).map(({ failure, files: where }) => (
        <div class="stack">
          {where.length > 0 && <b>{where.join(', ')}</b>}
          <FailureView failure={failure} />
        </div>
      ))}
      {tests.length === 0 ? (
        <p class="gap">No test matches these options.</p>
      ) : (
        <Check name="all" checked data-all>
          <b>All tests</b> <span class="muted">{tests.length}</span>
          <input type="hidden" name="listed" value={listed} />
        </Check>
      )}
      {[...files].map(([file, checks]) => (
        <div class="choice" role="group" aria-label={file}>
          <Check name="file" value={file} checked data-all>
            <b>{file}</b>
          </Check>
          {checks}
        </div>
      ))}
    </div>
  )
}

interface DialogProps {
  writers: Writers
  /** The form that asked for the run. */
  values: Record<string, string | string[]>
  /** Whether an earlier answer was for another list. */
  isAgain: boolean
}

export function WritesDialog({ writers: { env, testIds, profiles }, values, isAgain }: DialogProps): VNode {
  const buttons = [
    <button class="primary danger" name="writes" value="allow" data-working="Starting…">
      Run and write
    </button>,
    <button name="writes" value="skip" formnovalidate data-working="Starting…">
      Run only the others
    </button>,
    <Cancel />,
  ]
  return (
    <Dialog
      id="writes"
      title={`${plural(testIds.length, 'test')} would change data in "${env}", which is protected`}
    >
      <Form action="/runs" values={values} buttons={buttons}>
        {isAgain && (
          <p class="notice">This list has changed since you confirmed it, so nothing was started.</p>
        )}
        <ul class="scrolls plain" tabindex={0} aria-label="Tests that write">
          {testIds.map((testId) => (
            <li>{testId}</li>
          ))}
        </ul>
        <p>At {profiles.map(({ id, baseURL }) => `${baseURL} (${id})`).join(', ')}.</p>
        <Field label={`Type "${env}" to confirm`} id="confirm" name="confirm" required autofocus />
      </Form>
    </Dialog>
  )
}
