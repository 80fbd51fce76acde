import {
  caveatsOf,
  describeLeftovers,
  formatCounts,
  formatDuration,
  formatFailure,
  problemsOf,
  type Result,
  testsOf,
} from '@proofrun/results'
import { capped, indent, lines, oneLine, paragraphs, type Style } from './style.ts'

/** How `inspect` shows a run. */
export interface RunView {
  /** What names the run in a suggested command: its id, or its folder. */
  name: string
  color: boolean
  /** Test files that are no longer as they ran. */
  changed: string[]
}

export function headline(subject: string, result: Result, style: Style): string {
  const { status, counts, durationMs } = result
  const totals = testsOf(result).length > 0 ? `: ${formatCounts(counts)} (${formatDuration(durationMs)})` : ''
  return `${style.mark(status)} ${style.paint('bold', subject)} ${style.status(status)}${totals}`
}

/** The failures of the run and of its files, in full. */
export function problemsText(result: Result, style: Style, limit: number = Infinity): string {
  return paragraphs(
    capped(problemsOf(result), limit, 'problem', ({ failure, files }) =>
      files.length === 0
        ? formatFailure(failure)
        : lines([
            ...capped(files, limit, 'file', (file) => `${style.mark('error')} ${file}`),
            indent(formatFailure(failure)),
          ]),
    ),
  )
}

export function caveatsText(result: Result, style: Style, limit: number = Infinity): string {
  const line = (caveat: string): string => `${style.paint('yellow', '!')} ${oneLine(caveat)}`
  return lines(capped(caveatsOf(result), limit, 'caveat', line))
}

export function leftoversText(result: Result, style: Style, limit: number = Infinity): string {
  const { heading, items, command } = describeLeftovers(result) ?? {}
  if (!items) return ''
  const listed = capped(items, limit, 'leftover', (item) => style.paint('red', oneLine(item)))
  return lines([
    style.paint('red', `✗ ${heading}:`),
    indent(lines([...listed, style.paint('cyan', command!)])),
  ])
}

export function changedText(files: string[], style: Style): string {
  const note = 'has changed since this run, so its line numbers may be off.'
  return lines(files.map((file) => `${style.paint('yellow', '!')} ${file} ${note}`))
}

export function nextText(purpose: string, command: string, style: Style): string {
  return `${purpose}: ${style.paint('cyan', command)}`
}
