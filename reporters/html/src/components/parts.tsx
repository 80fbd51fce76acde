import { formatStatus, isArtifactPath, isImagePath } from '@proofrun/results'
import type { ComponentChildren, VNode } from 'preact'

type Tone = 'good' | 'bad' | 'doubt' | 'idle'

/** Every status and verdict that is not listed is bad. */
const TONES: Record<string, Tone> = {
  passed: 'good',
  pass: 'good',
  matched: 'good',
  flaky: 'doubt',
  inconclusive: 'doubt',
  interrupted: 'doubt',
  not_run: 'doubt',
  unfinished: 'doubt',
  written: 'doubt',
  running: 'idle',
  skipped: 'idle',
}
const MARKS: Record<Tone, string> = { good: '✓', bad: '✕', doubt: '!', idle: '–' }

export function toneOf(status: string): Tone {
  return TONES[status] ?? 'bad'
}

export function Badge({ status }: { status: string }): VNode {
  return <span class={`badge ${toneOf(status)}`}>{formatStatus(status)}</span>
}

export function Mark({ status }: { status: string }): VNode {
  const tone = toneOf(status)
  return (
    <span class={`mark ${tone}`} role="img" aria-label={formatStatus(status)}>
      {MARKS[tone]}
    </span>
  )
}

interface FoldProps {
  title: ComponentChildren
  note?: ComponentChildren
  open?: boolean
  children: ComponentChildren
}

/** A part of a test that opens and closes. */
export function Fold({ title, note, open, children }: FoldProps): VNode {
  return (
    <details class="fold" open={open}>
      <summary>
        <b>{title}</b> {note && <span class="muted">{note}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  )
}

/** A result may come from anywhere, so only a path inside the run folder becomes a link. */
export function FileLink({
  path,
  children,
}: {
  path: string | undefined
  children: ComponentChildren
}): VNode {
  return path && isArtifactPath(path) ? <a href={path}>{children}</a> : <span>{children}</span>
}

export function Picture({ path, label }: { path: string | undefined; label: string }): VNode | null {
  if (!path || !isImagePath(path)) return null
  return (
    <figure>
      <a href={path}>
        <img loading="lazy" src={path} alt={`${label}, opens at full size`} />
      </a>
      <figcaption>{label}</figcaption>
    </figure>
  )
}
