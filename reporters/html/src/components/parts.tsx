import { formatStatus } from '@proofrun/results'
import type { ComponentChildren, VNode } from 'preact'

type Tone = 'good' | 'bad' | 'doubt' | 'idle'

/** Every status and verdict that is not listed is bad. */
const TONES: Record<string, Tone> = {
  passed: 'good',
  pass: 'good',
  matched: 'good',
  done: 'good',
  replayed: 'good',
  planned: 'idle',
  healed: 'doubt',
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

/** A command to paste into a terminal. One click selects it. */
export function Command({ label, children }: { label: string; children: string }): VNode {
  return (
    <p class="command">
      {label} <code>{children}</code>
    </p>
  )
}
