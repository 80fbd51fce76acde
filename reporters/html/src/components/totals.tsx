import { formatStatus, type TestStatus } from '@proofrun/results'
import type { VNode } from 'preact'
import type { Entry } from '../entries.ts'
import { toneOf } from './parts.tsx'

const ORDER: TestStatus[] = ['failed', 'error', 'inconclusive', 'not_run', 'passed', 'skipped']

/** How many of these tests have each status, as numbers and a bar. Set-up is not counted. */
export function Totals({ entries }: { entries: Entry[] }): VNode | null {
  const tests = entries.map(({ test }) => test).filter((test) => !test.setup)
  if (tests.length === 0) return null
  const flaky = tests.filter((test) => test.flaky).length
  const parts = ORDER.map((status) => ({
    status,
    count: tests.filter((test) => test.status === status).length,
  })).filter(({ count }) => count > 0)
  const before = (end: number): number => parts.slice(0, end).reduce((sum, { count }) => sum + count, 0)
  return (
    <div class="totals">
      <ul class="counts">
        {parts.map(({ status, count }) => (
          <li>
            <b class={toneOf(status)}>{count}</b>{' '}
            {status === 'error' && count > 1 ? 'errors' : formatStatus(status)}
            {status === 'passed' && flaky > 0 && ` (${flaky} flaky)`}
          </li>
        ))}
      </ul>
      {/* SVG attributes give the widths, because a style attribute may be blocked. */}
      <svg
        viewBox={`0 0 ${tests.length} 1`}
        preserveAspectRatio="none"
        width="100%"
        height="8"
        aria-hidden="true"
      >
        {parts.map(({ status, count }, index) => (
          <rect class={toneOf(status)} x={before(index)} width={count} height="1" />
        ))}
      </svg>
    </div>
  )
}
