import {
  caveatsOf,
  codeBlock,
  codeSpan,
  describeLeftovers,
  formatCounts,
  formatDuration,
  formatFailure,
  inspectCommand,
  printable,
  type Result,
  truncate,
} from '@proofrun/results'
import type { Finding } from './findings.ts'

// GitHub drops a step's whole summary past 1 MiB. These keep ours under 800 kB at three bytes a character.
const LISTED = 50
const FAILURE_LIMIT = 3000
const LINE_LIMIT = 300

const MARKS: Partial<Record<Result['status'], string>> = { passed: '✅', failed: '❌' }

const line = (text: string): string => codeSpan(truncate(printable(text), LINE_LIMIT))
const more = (items: unknown[]): string[] =>
  items.length > LISTED ? [`… and ${items.length - LISTED} more, in the report.`] : []

function listOf(heading: string, items: string[]): string[] {
  const bullets = items.slice(0, LISTED).map((item) => `- ${line(item)}`)
  return items.length > 0 ? [`### ${heading}`, bullets.join('\n'), ...more(items)] : []
}

export function summaryOf(result: Result, findings: Finding[]): string {
  const { runId, status, counts, durationMs, selection } = result
  const facts = [
    formatDuration(durationMs),
    selection.env && `in ${line(selection.env)}`,
    `run ${line(runId)}`,
  ]
  const details = findings.slice(0, LISTED).flatMap(({ level, title, failure, index }) => {
    const next = index === undefined ? '' : `\n\n${inspectCommand(runId, `--test ${index}`)}`
    // Escapes for control characters are longer than what they stand for, so they are made before the cut.
    return [
      `#### ${level === 'error' ? '❌' : '⚠️'} ${line(title)}`,
      codeBlock(truncate(printable(formatFailure(failure)), FAILURE_LIMIT) + next),
    ]
  })
  const paragraphs = [
    `## ${MARKS[status] ?? '⚠️'} Proofrun ${status}: ${formatCounts(counts)}`,
    facts.filter(Boolean).join(', '),
    ...details,
    ...more(findings),
    ...listOf('Left over', describeLeftovers(result)?.items ?? []),
    ...listOf('Caveats', caveatsOf(result)),
  ]
  return `${paragraphs.join('\n\n')}\n`
}
