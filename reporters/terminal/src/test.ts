import {
  actUsesOf,
  type AttemptResult,
  attachmentsOf,
  attemptsOf,
  describePinUse,
  type Evaluation,
  type EvidenceDocument,
  failuresOf,
  firstLine,
  formatDuration,
  formatFailure,
  formatLocation,
  inspectCommand,
  mapText,
  pinUsesOf,
  plural,
  type TestResult,
  variantFacts,
} from '@proofrun/results'
import { actText } from './acts.ts'
import { changedText, nextText, type RunView } from './heading.ts'
import { artifactFlag, stepsText } from './steps.ts'
import { indent, type Lines, lines, oneLine, paragraphs, type Style, styleOf, terminalText } from './style.ts'

/** How `inspect` shows one test of a run. */
export interface TestView extends RunView {
  index: number
  /** The zero-based attempt to show, when it is not the last. */
  attempt?: number
}

export function testCommand({ name, index, attempt }: TestView, ...flags: string[]): string {
  const attemptFlag = attempt === undefined ? [] : [`--attempt ${attempt}`]
  return inspectCommand(name, `--test ${index}`, ...attemptFlag, ...flags)
}

/** One test in full. `documents` are its evidence, of which only the presence is shown. */
export function testText(result: TestResult, documents: EvidenceDocument[], testView: TestView): string {
  const [test, view] = mapText([result, testView] as const, terminalText)
  const style = styleOf(view.color)
  const attempts = attemptsOf(test)
  const attempt = attempts[view.attempt ?? -1] ?? test
  const { status, durationMs, assertionCount, hostChecks = [], evaluations = [], screenshots = [] } = attempt
  const section = (title: string, body: Lines): string | false =>
    lines(body) !== '' && lines([style.paint('bold', title), indent(lines(body))])
  const facts = [
    style.status(status),
    test.flaky && 'flaky',
    attempt.expectedFailure && 'failed as expected',
    formatDuration(durationMs),
    plural(assertionCount, 'assertion'),
    `profile ${test.profile}`,
    ...variantFacts(test),
    `at ${formatLocation(test.location)}`,
  ]

  return paragraphs([
    lines([
      `${style.mark(status)} [${view.index}] ${style.paint('bold', oneLine(test.testId))}`,
      indent(facts.filter(Boolean).join(', ')),
    ]),
    changedText(view.changed, style),
    section('Skipped', [attempt.skipReason]),
    section(
      'Annotations',
      (attempt.annotations ?? []).map(({ type, description }) =>
        description ? `${type}: ${description}` : type,
      ),
    ),
    ...failuresOf(attempt).map((failure) => section(failure.class, [formatFailure(failure)])),
    section('Steps', [stepsText(attempt, style)]),
    section(
      'AI steps',
      actUsesOf(attempt).map((use) => actText(use, style)),
    ),
    section(
      'AI checks',
      evaluations.map((each) => evaluationText(each, attempt, style)),
    ),
    section(
      'Host checks',
      hostChecks.map(
        (each) => `${style.mark(each.status)} ${each.id}: ${each.message ?? style.status(each.status)}`,
      ),
    ),
    section(
      'Stopped by the write gate',
      (attempt.stoppedRequests ?? []).map(
        ({ method, url, ownSite }) => `${method} ${oneLine(url)}${ownSite ? '' : ' (another site)'}`,
      ),
    ),
    section(
      'Screenshots',
      screenshots.map(({ name, status: verdict, baseline, diffPixels }) => {
        const pixels = diffPixels ? ` in ${plural(diffPixels, 'pixel')}` : ''
        return `${style.mark(verdict)} ${name}: ${verdict}${pixels} (${baseline})`
      }),
    ),
    attempts.length > 1 &&
      section(
        'Attempts',
        attempts.map((each, number) => attemptLine(each, number, style)),
      ),
    section('Evidence', [
      ...documents.map((each) => `--kind ${each.kind.padEnd(16)} ${presenceOf(each, style)}`),
      ...attachmentsOf(attempt).map(({ label, path }) => `${artifactFlag(path)} ${oneLine(label)}`),
      attempt.recordings?.some(({ kind }) => kind === 'trace') &&
        style.paint(
          'dim',
          'Copy a trace with --out trace.zip, then: npx playwright-core show-trace trace.zip',
        ),
    ]),
    section('Not recorded', attempt.evidenceStatus?.gaps?.map(({ message }) => message) ?? []),
    nextText('Next', nextCommand(test, documents, view), style),
  ])
}

function evaluationText(evaluation: Evaluation, attempt: AttemptResult, style: Style): string {
  const { checkId, mode, verdict, source, model, grounded, error, criteria } = evaluation
  const by = source === 'pin' ? 'replayed from a pin' : model ? `judged by ${model}` : 'not judged'
  const uses = pinUsesOf({ ...attempt, evaluations: [evaluation] })
  const pinLines = (id: string): string[] =>
    uses
      .filter(({ criterion }) => criterion.id === id)
      .flatMap(describePinUse)
      .map(([heading, sentences]) => `${heading}:\n${indent(lines(sentences))}`)
  const details = criteria.map(({ id, requirement, verdict: met, reason, quotes }) =>
    lines([
      `${style.mark(met)} ${requirement}`,
      indent(
        lines([
          reason,
          ...quotes.map(({ text }) => (text ? `> ${oneLine(text)}` : '> (an image)')),
          ...pinLines(id),
        ]),
      ),
    ]),
  )
  const ungrounded = grounded === false ? ', on images alone' : ''
  return lines([
    `${checkId}: ${style.status(verdict)} (${mode}, ${by}${ungrounded})`,
    indent(lines([error, ...details])),
  ])
}

function attemptLine({ status, failure }: AttemptResult, number: number, style: Style): string {
  const cause = failure ? `: ${firstLine(failure.message)}` : ''
  return `${style.mark(status)} --attempt ${number} ${style.status(status)}${cause}`
}

function presenceOf(document: EvidenceDocument, style: Style): string {
  if ('absent' in document) return style.paint('dim', document.absent)
  const { content, partial } = document
  const size =
    typeof content === 'string'
      ? plural(content.trimEnd().split('\n').length, 'line')
      : Array.isArray(content)
        ? plural(content.length, 'record')
        : plural(content.violations.length, 'violation')
  return partial ? `${size}, partial` : size
}

function nextCommand(test: TestResult, documents: EvidenceDocument[], view: TestView): string {
  if (test.flaky && view.attempt === undefined) return testCommand({ ...view, attempt: 0 })
  const present = documents.filter((document) => 'content' in document).map(({ kind }) => kind)
  const kind = present.includes('aria') ? 'aria' : present[0]
  return kind ? testCommand(view, `--kind ${kind}`) : inspectCommand(view.name)
}
