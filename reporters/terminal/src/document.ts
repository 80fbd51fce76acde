import {
  type A11yFinding,
  type A11yScan,
  type EvidenceDocument,
  formatConsoleRecord,
  formatDuration,
  formatNetworkRecord,
  mapText,
  plural,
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
    return lines([
      `No ${document.kind} evidence (${document.absent}): ${ABSENCES[document.absent]}.`,
      document.reason,
      document.kind === 'a11y' &&
        document.absent === 'not-captured' &&
        'With `diagnostics: { a11y: true }` in the config, a test that ends with an open page has one scan, outside its steps.',
    ])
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
    case 'a11y':
      return scanText(document.content, style)
    default:
      return document.content.trimEnd()
  }
}

function scanText(scan: A11yScan, style: Style): string {
  const { engine, url, violations, incomplete, passes, unscannedFrames } = scan
  const findingText = (label: string, { id, help, helpUrl, count, nodes }: A11yFinding): string =>
    lines([
      `${label} ${id}: ${help} (${plural(count, 'element')})`,
      ...nodes.map(({ target, html, summary }) =>
        indent(lines([oneLine(target), indent(lines([style.paint('dim', oneLine(html)), summary]))])),
      ),
      count > nodes.length && indent(`and ${count - nodes.length} more`),
      indent(style.paint('dim', helpUrl)),
    ])
  return paragraphs([
    lines([
      `${engine} on ${url}`,
      `${plural(violations.length, 'rule')} violated, ${incomplete.length} to review, ${passes} passed`,
      unscannedFrames > 0 && `Not scanned: what is inside ${plural(unscannedFrames, 'frame')}.`,
    ]),
    ...violations.map((each) => findingText(style.paint('red', each.impact ?? 'violated'), each)),
    ...incomplete.map((each) => findingText(style.paint('yellow', 'review'), each)),
  ])
}
