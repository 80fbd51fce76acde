import {
  type Counts,
  formatDuration,
  formatStatus,
  plural,
  type Result,
  type RunStatus,
} from '@proofrun/results'
import type { VNode } from 'preact'
import { Mark, toneOf } from './parts.tsx'

export const HEADLINES: Record<RunStatus, string> = {
  passed: 'Run passed',
  failed: 'Run failed',
  error: 'Run gave no reliable result',
  interrupted: 'Run was interrupted',
  running: 'Run in progress',
}

export function Header({ result }: { result: Result }): VNode {
  return (
    <header>
      <p class="muted">
        <b class="brand">Proofrun</b> {result.runId}
      </p>
      <h1>
        <Mark status={result.status} /> {HEADLINES[result.status]}
      </h1>
      <Totals counts={result.counts} />
      <dl>
        {factsOf(result).map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </header>
  )
}

function Totals({ counts }: { counts: Counts }): VNode | null {
  const { failed, error, inconclusive, notRun, passed, skipped } = counts
  const parts = Object.entries({ failed, error, inconclusive, not_run: notRun, passed, skipped }).filter(
    ([, count]) => count > 0,
  )
  if (parts.length === 0) return null
  const before = (end: number): number => parts.slice(0, end).reduce((sum, [, count]) => sum + count, 0)
  return (
    <>
      <ul class="counts">
        {parts.map(([status, count]) => (
          <li>
            <b class={toneOf(status)}>{count}</b>{' '}
            {status === 'error' && count > 1 ? 'errors' : formatStatus(status)}
          </li>
        ))}
      </ul>
      {/* SVG attributes give the widths, because a style attribute may be blocked. */}
      <svg
        viewBox={`0 0 ${before(parts.length)} 1`}
        preserveAspectRatio="none"
        width="100%"
        height="8"
        aria-hidden="true"
      >
        {parts.map(([status, count], index) => (
          <rect class={toneOf(status)} x={before(index)} width={count} height="1" />
        ))}
      </svg>
    </>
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
    Browser: browsers.map(({ name, version }) => `${name} ${version}`).join(', '),
    Commit: selection.commit?.slice(0, 10),
    AI: ai && `${ai.replayed} replayed, ${plural(ai.calls, 'model call')}`,
  }
  return Object.entries(facts).filter((fact): fact is [string, string] => Boolean(fact[1]))
}
