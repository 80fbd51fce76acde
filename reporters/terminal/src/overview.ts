import {
  attachmentsOf,
  firstLine,
  formatDuration,
  inspectCommand,
  isProblem,
  mapText,
  type Result,
  type TestResult,
  testsOf,
  browserText,
} from '@proofrun/results'
import {
  caveatsText,
  changedText,
  headline,
  leftoversText,
  nextText,
  problemsText,
  type RunView,
} from './heading.ts'
import { artifactFlag, stepsText } from './steps.ts'
import { indent, lines, oneLine, paragraphs, type Style, styleOf, terminalText } from './style.ts'

/** Every test and step of a run, with its verdict and the address of its evidence. */
export function overviewText(run: Result, runView: RunView, only?: number[]): string {
  const [result, view] = mapText([run, runView] as const, terminalText)
  const style = styleOf(view.color)
  const tests = testsOf(result)
  const shown = only ?? [...tests.keys()]
  const firstProblem = shown.find((index) => isProblem(tests[index]!.status) || tests[index]!.flaky)
  const next = inspectCommand(view.name, `--test ${firstProblem ?? shown[0]}`)
  return paragraphs([
    lines([headline(`Run ${result.runId}`, result, style), style.paint('dim', factsOf(result))]),
    problemsText(result, style),
    leftoversText(result, style),
    lines([caveatsText(result, style), changedText(view.changed, style)]),
    ...shown.map((index) => testEntry(tests[index]!, index, style)),
    tests.length > 0 ? nextText('Next', next, style) : nextText('Other runs', 'npx proofrun runs', style),
  ])
}

function factsOf({ startedAt, runner, browsers, selection, exitCode, complete, status }: Result): string {
  return [
    `started ${startedAt}`,
    `${runner.name} ${runner.version}`,
    ...browsers.map(browserText),
    selection.env && `env ${selection.env}`,
    exitCode !== null && `exit code ${exitCode}`,
    !complete && status !== 'running' && 'incomplete',
  ]
    .filter(Boolean)
    .join(', ')
}

function testEntry(test: TestResult, index: number, style: Style): string {
  const { status, failure, skipReason, flaky, durationMs, diagnostics, evidence } = test
  const kinds = [
    ...(['console', 'network'] as const).filter((kind) => diagnostics?.[kind].path),
    ...['aria', 'a11y', 'output'].filter((kind) => evidence.some((each) => each.kind === kind)),
  ]
  const addresses = [
    ...(kinds.length > 0 ? [`--test ${index} --kind ${kinds.join('|')}`] : []),
    ...attachmentsOf(test).map(({ label, path }) => `${artifactFlag(path)} (${oneLine(label)})`),
  ]
  const verdict = `${style.status(status)}${flaky ? ', flaky' : ''}, ${formatDuration(durationMs)}`
  return lines([
    `${style.mark(status)} [${index}] ${style.paint('bold', oneLine(test.testId))} (${verdict})`,
    indent(
      lines([
        failure && `${failure.class}: ${firstLine(failure.message)}`,
        skipReason,
        stepsText(test, style),
        addresses.length > 0 && style.paint('dim', `Evidence: ${addresses.join(', ')}`),
      ]),
      4,
    ),
  ])
}
