import { Report } from '@proofrun/html/parts'
import { nameOfRun, pinUsesOf, type Run, testsOf } from '@proofrun/results'
import type { VNode } from 'preact'
import { runAddress, servedSource, withQuery } from '../addresses.ts'

/** A run that has ended: its report, under links to what can be done with it. */
export function RunPage({ run, changed }: { run: Run; changed: string[] }): VNode {
  const name = nameOfRun(run)
  const tests = testsOf(run.result)
  const hasPins = tests.some((test) => pinUsesOf(test).length > 0 || test.acts)
  const links = {
    'Compare with another run': withQuery('/diff', { after: name }),
    'Review screenshots': tests.some((test) => test.screenshots) && withQuery('/baselines', { run: name }),
    'Review pins': hasPins && withQuery('/pins', { run: name }),
    'result.json': `${runAddress(name)}/result.json`,
  }
  return (
    <>
      <nav class="tools stack" aria-label="This run">
        <div class="actions">
          <code class="grow run-name">{name}</code>
          {Object.entries(links).map(
            ([text, href]) =>
              href && (
                <a class="button" href={href}>
                  {text}
                </a>
              ),
          )}
        </div>
        {changed.length > 0 && <p class="notice">Changed since this run: {changed.join(', ')}</p>}
      </nav>
      <Report result={run.result} source={servedSource(run)} />
    </>
  )
}
