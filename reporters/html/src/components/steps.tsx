import {
  type AttemptResult,
  formatDuration,
  isProblem,
  plural,
  type Step,
  type StepNode,
  stepTreeOf,
  truncate,
} from '@proofrun/results'
import type { VNode } from 'preact'
import { Fold, Mark, toneOf } from './parts.tsx'

const MAX_VALUE = 300
const BAR = 96

export function Steps({ attempt }: { attempt: AttemptResult }): VNode {
  const { steps, droppedSteps = 0, status, evaluations, acts } = attempt
  const spanMs = steps.reduce((end, { startMs, durationMs }) => Math.max(end, startMs + durationMs), 1)
  return (
    <Fold title="Steps" note={steps.length} open={isProblem(status) || !(evaluations ?? acts)}>
      <StepList nodes={stepTreeOf(steps)} spanMs={spanMs} />
      {droppedSteps > 0 && (
        <p class="muted">{plural(droppedSteps, 'more step')} ran without being recorded.</p>
      )}
    </Fold>
  )
}

function StepList({ nodes, spanMs }: { nodes: StepNode[]; spanMs: number }): VNode {
  return (
    <ul class="steps">
      {nodes.map(({ step, children }) => (
        <li>
          {children.length === 0 ? (
            <div class={`step ${step.status}`}>
              <StepRow step={step} spanMs={spanMs} />
            </div>
          ) : (
            // A hook that passed is seldom what the reader came for.
            <details open={step.kind !== 'hook' || step.status !== 'passed'}>
              <summary class="step">
                <StepRow step={step} spanMs={spanMs} />
              </summary>
              <StepList nodes={children} spanMs={spanMs} />
            </details>
          )}
        </li>
      ))}
    </ul>
  )
}

function StepRow({ step, spanMs }: { step: Step; spanMs: number }): VNode {
  return (
    <>
      <span class="number">{step.index}</span> <Mark status={step.status} />{' '}
      <span class="grow">
        {step.kind === 'step' || step.kind === 'hook' ? step.title : <code>{step.title}</code>}
        {Object.entries(step.variables ?? {}).map(([name, value]) => (
          <span class="variable">{` ${name}: ${truncate(value, MAX_VALUE)}`}</span>
        ))}
      </span>{' '}
      <Span step={step} spanMs={spanMs} />{' '}
      <span class="time">
        {step.status === 'unfinished' ? 'unfinished' : formatDuration(step.durationMs)}
      </span>
    </>
  )
}

/** When the step ran. SVG attributes place it, because a style attribute may be blocked. */
function Span({ step, spanMs }: { step: Step; spanMs: number }): VNode {
  const width = Math.max(2, Math.round((step.durationMs / spanMs) * BAR))
  const x = Math.min(BAR - width, Math.round((step.startMs / spanMs) * BAR))
  return (
    <svg width={BAR} height="6" aria-hidden="true">
      <rect class={toneOf(step.status)} x={x} width={width} height="6" />
    </svg>
  )
}
