import {
  codeSpan,
  firstLine,
  formatCounts,
  formatDuration,
  formatHealing,
  formatStatus,
  printable,
  type RunDiff,
  type TestChange,
  truncate,
} from '@proofrun/results'

/** With these the Markdown of a bad day still fits a comment or a job summary. The JSON has everything. */
const LISTED = 50
const LINE_LIMIT = 200

/** `subject` and `quote` are users' text. `note` is ours. */
interface Item {
  subject: string
  note?: string
  quote?: string
}

const failureItem = ({ testId, before, after, failure }: TestChange): Item => ({
  subject: testId,
  note: `${before ? formatStatus(before) : 'new'} → ${formatStatus(after!)}`,
  quote: failure?.message,
})

function sectionsOf(diff: RunDiff): [title: string, Item[]][] {
  const sections: [string, Item[]][] = [
    [
      'New problems outside the tests',
      diff.newProblems.map(({ files, failure }) => ({
        subject: files.join(', ') || 'The run',
        quote: failure.message,
      })),
    ],
    ['New failures', diff.newFailures.map(failureItem)],
    ['Fixed', diff.fixed.map(({ testId }) => ({ subject: testId }))],
    [
      'Still failing',
      diff.stillFailing.map(({ testId, failure }) => ({ subject: testId, quote: failure?.message })),
    ],
    [
      'Changed verdicts',
      diff.changedVerdicts.map(({ testId, claim, before, after }) => ({
        subject: testId,
        note: `${before} → ${after}`,
        quote: claim,
      })),
    ],
    [
      'Healed steps',
      diff.healed.map((healing) => ({
        subject: `${healing.testId} > ${healing.instruction}`,
        quote: formatHealing({ ...healing, before: [truncate(healing.before.join(' '), LINE_LIMIT / 2)] }),
      })),
    ],
    [
      'Changed screenshots',
      diff.changedScreenshots.map(({ testId, name, before, after }) => ({
        subject: testId,
        note: after.status === 'matched' ? 'matches another baseline' : `${before.status} → ${after.status}`,
        quote: name,
      })),
    ],
    [
      'Slower',
      diff.slower.map(({ testId, beforeMs, afterMs }) => ({
        subject: testId,
        note: `${formatDuration(beforeMs)} → ${formatDuration(afterMs)}`,
      })),
    ],
    ['New tests', diff.added.map(({ testId, after }) => ({ subject: testId, note: formatStatus(after!) }))],
    ['Removed tests', diff.removed.map(({ testId }) => ({ subject: testId }))],
  ]
  return sections.filter(([, items]) => items.length > 0)
}

interface Syntax {
  /** Keeps users' text as text, on one line. */
  text: (text: string) => string
  heading: (title: string) => string
  bullet: string
}

function format(diff: RunDiff, { text, heading, bullet }: Syntax): string {
  const short = (given: string): string => text(truncate(given, LINE_LIMIT))
  const side = (label: string, { runId, status, counts }: RunDiff['before']): string =>
    `${label} ${short(runId)}: ${status}, ${formatCounts(counts)}`
  const itemLine = ({ subject, note, quote }: Item): string =>
    `${bullet}${short(subject)}${note ? ` (${note})` : ''}${quote ? `: ${short(firstLine(quote))}` : ''}`
  const sections = sectionsOf(diff).map(([title, items]) => {
    const rest = items.length > LISTED ? [`${bullet}… and ${items.length - LISTED} more`] : []
    return [heading(`${title} (${items.length})`), ...items.slice(0, LISTED).map(itemLine), ...rest].join(
      '\n',
    )
  })
  const facts = [side('From', diff.before), side('To', diff.after), ...diff.notes.map(short)]
  const head = [heading('What changed'), ...facts.map((fact) => bullet + fact)].join('\n')
  return [head, ...(sections.length > 0 ? sections : ['No test changed.'])].join('\n\n')
}

export function diffText(diff: RunDiff): string {
  return format(diff, {
    text: (text) => printable(text).replace(/\s+/g, ' '),
    heading: (title) => title,
    bullet: '  ',
  })
}

export function diffMarkdown(diff: RunDiff): string {
  return format(diff, { text: codeSpan, heading: (title) => `### ${title}\n`, bullet: '- ' })
}
