import { formatDuration, plural, type Result, browserText } from '@proofrun/results'
import type { VNode } from 'preact'
import type { Entry } from '../entries.ts'
import { HEADLINES, verdictOf } from '../verdict.ts'
import { Mark, toneOf } from './parts.tsx'
import { Totals } from './totals.tsx'

export function Header({ result, entries }: { result: Result; entries: Entry[] }): VNode {
  const { answer, doubtful } = verdictOf(result)
  return (
    <header class="stack">
      <p class="muted">
        <b class="brand">Proofrun</b> <code>{result.runId}</code>
      </p>
      <div class="card">
        <div class={`verdict ${doubtful ? 'doubt' : toneOf(result.status)}`}>
          <Mark status={result.status} />
          <div class="grow">
            <h1>{HEADLINES[result.status]}</h1>
            <p>{answer}</p>
          </div>
          <Totals entries={entries} />
        </div>
        <dl>
          {factsOf(result).map(([name, value]) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </header>
  )
}

function factsOf(result: Result): [name: string, value: string][] {
  const { startedAt, durationMs, exitCode, complete, runner, browsers, selection, ai } = result
  const facts = {
    Started: `${startedAt.slice(0, 19).replace('T', ' ')} UTC`,
    Duration: formatDuration(durationMs),
    'Exit code': exitCode === null ? '' : `${exitCode}${complete ? '' : ', incomplete'}`,
    Environment: selection.env,
    Profiles: selection.profiles.join(', '),
    Runner: `${runner.name} ${runner.version}`,
    Browser: browsers.map(browserText).join(', '),
    Commit: selection.commit?.slice(0, 10),
    AI: ai && `${ai.replayed} replayed, ${plural(ai.calls, 'model call')}`,
  }
  return Object.entries(facts).filter((fact): fact is [string, string] => Boolean(fact[1]))
}
