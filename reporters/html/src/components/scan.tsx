import { type A11yFinding, type EvidenceDocument, plural } from '@proofrun/results'
import type { VNode } from 'preact'
import { Fold } from './parts.tsx'

/** What axe-core found on the test's final page. */
export function Scan({ found }: { found: EvidenceDocument<'a11y'> }): VNode | null {
  if ('absent' in found) {
    if (found.absent === 'not-captured') return null
    return (
      <p class="absent">
        <b>Accessibility scan</b>{' '}
        <span class="muted">{[found.absent, found.reason].filter(Boolean).join(': ')}</span>
      </p>
    )
  }
  const { engine, url, violations, incomplete, passes, unscannedFrames } = found.content
  const note = (
    <>
      <span class={violations.length > 0 ? 'badge bad' : 'badge good'}>
        {plural(violations.length, 'violation')}
      </span>
      {incomplete.length > 0 && ` ${incomplete.length} undecided`}
    </>
  )
  return (
    <Fold title="Accessibility scan" note={note}>
      {violations.map((finding) => (
        <Finding finding={finding} badge={<span class="badge bad">{finding.impact ?? 'violation'}</span>} />
      ))}
      {incomplete.map((finding) => (
        <Finding finding={finding} badge={<span class="badge doubt">undecided</span>} />
      ))}
      <p class="muted small">
        {engine} on {url}: {plural(passes, 'rule')} held
        {unscannedFrames > 0 && `, ${plural(unscannedFrames, 'frame')} not scanned`}
      </p>
    </Fold>
  )
}

function Finding({ finding, badge }: { finding: A11yFinding; badge: VNode }): VNode {
  const { id, help, helpUrl, count, nodes } = finding
  return (
    <div class="stack">
      <p>
        {badge} <b>{help}</b>{' '}
        {helpUrl.startsWith('https://') ? (
          <a href={helpUrl} rel="noreferrer">
            {id}
          </a>
        ) : (
          id
        )}{' '}
        <span class="muted">{plural(count, 'element')}</span>
      </p>
      {nodes.map(({ target, html, summary }) => (
        <pre>
          <b>{target}</b>
          {`\n${html}`}
          {summary && <span class="muted">{`\n${summary}`}</span>}
        </pre>
      ))}
    </div>
  )
}
