import {
  type AttemptResult,
  formatDuration,
  isProblem,
  plural,
  type StepNode,
  stepTreeOf,
  truncate,
} from '@proofrun/results'
import type { VNode } from 'preact'
import { Fold, Mark } from './parts.tsx'

const MAX_VALUE = 300

export function Steps({ attempt }: { attempt: AttemptResult }): VNode | null {
  const { steps, droppedSteps = 0, status, evaluations } = attempt
  if (steps.length === 0) return null
  return (
    <Fold title="Steps" note={steps.length} open={isProblem(status) || !evaluations}>
      <StepList nodes={stepTreeOf(steps)} />
      {droppedSteps > 0 && (
        <p class="muted">{plural(droppedSteps, 'more step')} ran without being recorded.</p>
      )}
    </Fold>
  )
}

function StepList({ nodes }: { nodes: StepNode[] }): VNode {
  return (
    <ul class="steps">
      {nodes.map(({ step, children }) => (
        <li>
          <div class={`step ${step.status}`}>
            <span class="number">{step.index}</span> <Mark status={step.status} />{' '}
            <span class="grow">
              {step.kind === 'step' || step.kind === 'hook' ? step.title : <code>{step.title}</code>}
              {Object.entries(step.variables ?? {}).map(([name, value]) => (
                <span class="variable">{` ${name}: ${truncate(value, MAX_VALUE)}`}</span>
              ))}
            </span>{' '}
            <span class="time">
              {step.status === 'unfinished' ? 'unfinished' : formatDuration(step.durationMs)}
            </span>
          </div>
          {children.length > 0 && <StepList nodes={children} />}
        </li>
      ))}
    </ul>
  )
}
