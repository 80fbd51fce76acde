import { plural } from '@proofrun/results'
import type { Check, Diagnosis, FileChange, Initialised } from '@proofrun/sdk/setup'
import { indent, lines, paragraphs } from '@proofrun/terminal'

const MARKS: Record<Check['status'], string> = { ok: '✓', skipped: '-', warning: '!', error: '✗' }

function changeLine({ action, file, note }: FileChange): string {
  return `  ${action.padEnd(9)}  ${file}${note ? ` (${note})` : ''}`
}

export function initText({ root, runner, files, notes, next }: Initialised): string {
  const left = files.filter(({ action }) => action === 'manual')
  return paragraphs([
    `Proofrun with ${runner.name} ${runner.version}, in ${root}`,
    lines(files.filter((each) => !left.includes(each)).map(changeLine)),
    ...notes,
    ...left.map(({ file, note }) => `To do in ${file}\n${note}`),
    `${left.length > 0 ? 'Then' : 'Next'}: ${next}`,
  ])
}

export function doctorText({ checks, ok, next }: Diagnosis): string {
  const width = Math.max(...checks.map(({ name }) => name.length)) + 4
  const rows = checks.map(({ name, status, message, fix }) => {
    const body = indent(lines([message, fix && `Fix: ${fix}`]), width).trimStart()
    return `${MARKS[status]} ${name}`.padEnd(width) + body
  })
  const counts = (['error', 'warning'] as const).flatMap((status) => {
    const { length } = checks.filter((check) => check.status === status)
    return length > 0 ? plural(length, status) : []
  })
  return paragraphs([
    lines(rows),
    counts.length > 0 ? `Found ${counts.join(' and ')}.` : 'Found nothing wrong.',
    `${ok ? 'Next' : 'After mending'}: ${next}`,
  ])
}
