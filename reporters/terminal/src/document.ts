import {
  type EvidenceDocument,
  formatConsoleRecord,
  formatDuration,
  formatNetworkRecord,
  mapText,
} from '@proofrun/results'
import { changedText, nextText } from './heading.ts'
import { indent, lines, oneLine, paragraphs, type Style, styleOf, terminalText } from './style.ts'
import { testCommand, type TestView } from './test.ts'

const ABSENCES: Record<Extract<EvidenceDocument, { absent: string }>['absent'], string> = {
  empty: 'it was captured, and nothing was recorded',
  'not-captured': 'it was not captured here',
  unsupported: 'this version of Proofrun does not capture it',
  unavailable: 'nobody was listening, or its file is gone from the run folder',
  failed: 'capturing it failed',
}

/** One piece of a test's evidence, or the reason there is none. */
export function documentText(evidence: EvidenceDocument, testView: TestView): string {
  const [document, view] = mapText([evidence, testView] as const, terminalText)
  const style = styleOf(view.color)
  return paragraphs([
    contentOf(document, style),
    'partial' in document && 'The capture is partial: some records were not kept.',
    changedText(view.changed, style),
    nextText('Next', testCommand(view), style),
  ])
}

function contentOf(document: EvidenceDocument, style: Style): string {
  if ('absent' in document) {
    return `No ${document.kind} evidence (${document.absent}): ${ABSENCES[document.absent]}.`
  }
  const origin = ({ atMs, step }: { atMs: number; step?: number }): string =>
    style.paint(
      'dim',
      `${formatDuration(atMs).padStart(7)}  ${(step === undefined ? '' : `step ${step}`).padEnd(8)}`,
    )
  switch (document.kind) {
    case 'console':
      return lines(document.content.map((record) => `${origin(record)} ${formatConsoleRecord(record)}`))
    case 'network':
      return lines(document.content.map((record) => `${origin(record)} ${formatNetworkRecord(record)}`))
    case 'variables':
      return lines(
        document.content.flatMap(({ step, title, variables }) => [
          `${step}. ${oneLine(title)}`,
          ...Object.entries(variables).map(([name, value]) => indent(`${name}: ${value}`)),
        ]),
      )
    default:
      return document.content.trimEnd()
  }
}
