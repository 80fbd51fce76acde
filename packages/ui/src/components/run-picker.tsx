import { formatCounts, nameOfRun, type RunSummary } from '@proofrun/results'
import type { VNode } from 'preact'
import { Field } from './forms.tsx'

interface Props {
  runs: RunSummary[]
  /** The query's keys, each with its label and the run that it names now. */
  fields: { name: string; label: string; value?: string }[]
  action: string
  button: string
}

export function RunPicker({ runs, fields, action, button }: Props): VNode {
  const options = runs.map((run): [string, string] => [
    nameOfRun(run),
    `${nameOfRun(run)}: ${formatCounts(run.counts)}`,
  ])
  return (
    <form class="picker" action={action}>
      {fields.map((field) => (
        <Field {...field} options={options} />
      ))}
      <button>{button}</button>
    </form>
  )
}
