import {
  type AttemptResult,
  attachmentsOf,
  formatDuration,
  plural,
  type Step,
  type StepNode,
  stepTreeOf,
} from '@proofrun/results'
import { indent, lines, oneLine, type Style } from './style.ts'

const SHA_PREFIX = 12

/** The flag that copies an artifact. The start of its hash is enough. */
export function artifactFlag(path: string): string {
  return `--artifact ${path.replace('artifacts/', '').slice(0, SHA_PREFIX)}`
}

/** Each step with its number, its verdict and the flags that show its own evidence. */
export function stepsText(attempt: AttemptResult, style: Style): string {
  const attachments = attachmentsOf(attempt)
  const addresses = ({ index, variables }: Step): string[] => [
    ...(variables ? [`--step ${index} --kind variables`] : []),
    ...attempt.evidence
      .filter(({ kind, step }) => step === index && kind === 'aria')
      .map(() => `--step ${index} --kind aria`),
    ...attachments.filter(({ step }) => step === index).map(({ path }) => artifactFlag(path)),
  ]
  const nodeText = ({ step, children }: StepNode): string => {
    const time = step.status === 'unfinished' ? 'unfinished' : formatDuration(step.durationMs)
    const notes = style.paint('dim', [`(${time})`, ...addresses(step).map((flags) => `[${flags}]`)].join(' '))
    return lines([
      `${style.mark(step.status)} ${step.index}. ${oneLine(step.title)} ${notes}`,
      indent(lines(children.map(nodeText))),
    ])
  }
  const { steps, droppedSteps = 0 } = attempt
  return lines([
    ...stepTreeOf(steps).map(nodeText),
    droppedSteps > 0 && `… and ${plural(droppedSteps, 'more step')}, not recorded`,
  ])
}
