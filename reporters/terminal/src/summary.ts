import { existsSync } from 'node:fs'
import path from 'node:path'
import {
  failureKey,
  firstLine,
  formatLocation,
  inspectCommand,
  isProblem,
  mapText,
  problemsOf,
  type Result,
  type Run,
  splitFailure,
  type TestResult,
  testsOf,
  truncate,
} from '@proofrun/results'
import { caveatsText, headline, leftoversText, nextText, problemsText } from './heading.ts'
import { capped, indent, lines, oneLine, paragraphs, type Style, styleOf, terminalText } from './style.ts'

const MAX_ENTRIES = 10
const MAX_TESTS_IN_GROUP = 3
const MAX_LINE = 300
const MAX_GROUP_MESSAGE = 1500

interface Numbered {
  index: number
  test: TestResult
}
type Group = [Numbered, ...Numbered[]]

interface Context {
  result: Result
  style: Style
  /** The failures that the summary prints in full as the run's or a file's. */
  told: Set<string>
  /** A project file's path as it opens from the user's shell. */
  fromCwd: (file: string) => string
}

/** What is printed after the runner's own output. It has no line end of its own. */
export function summaryOf(
  run: Run & { root: string },
  options: { color: boolean; cwd: string; notes?: string[] },
): string {
  const result = mapText(run.result, terminalText)
  const style = styleOf(options.color)
  const fromCwd = (file: string): string => path.relative(options.cwd, path.resolve(run.root, file))
  const told = new Set(problemsOf(result).map(({ failure }) => failureKey(failure)))
  const ofRun = new Set(splitFailure(result.failure).map(failureKey))
  // Tests that only share the run's own failure add nothing to the counts.
  const groups = groupsOf(result).filter(([{ test }]) => !ofRun.has(failureKey(test.failure)))
  const report = path.join(run.dir, 'report.html')
  // A run that was refused has one thing to say: its cause.
  const refused = result.files.length === 0 && result.failure !== undefined

  return paragraphs([
    headline('Proofrun', result, style),
    indent(problemsText(result, style, MAX_ENTRIES)),
    ...capped(groups, MAX_ENTRIES, 'failure', (group) =>
      groupText(group, { result, style, told, fromCwd }),
    ).map((entry) => indent(entry)),
    indent(leftoversText(result, style, MAX_ENTRIES)),
    !refused && indent(caveatsText(result, style, MAX_ENTRIES)),
    indent(lines((options.notes ?? []).map((note) => oneLine(terminalText(note))))),
    indent(
      lines([
        groups.length > MAX_ENTRIES && nextText('Every test', inspectCommand(result.runId), style),
        !refused && existsSync(report) && nextText('Report', terminalText(fromCwd(report)), style),
      ]),
    ),
  ])
}

/** The tests that did not pass, those with the same failure together. */
function groupsOf(result: Result): Group[] {
  const groups = new Map<string, Group>()
  for (const [index, test] of testsOf(result).entries()) {
    if (!isProblem(test.status)) continue
    const key = `${test.status} ${failureKey(test.failure)}`
    const group = groups.get(key)
    if (group) group.push({ index, test })
    else groups.set(key, [{ index, test }])
  }
  return [...groups.values()]
}

function groupText(group: Group, { result, style, told, fromCwd }: Context): string {
  const [{ index, test }] = group
  const { status, failure } = test
  const message = failure?.message ?? ''
  const short = truncate(firstLine(message), MAX_LINE)
  const command = style.paint('cyan', inspectCommand(result.runId, `--test ${index}`))
  const at = (each: TestResult): string => {
    const location = each.failure?.location ?? each.location
    return style.paint('dim', `at ${formatLocation({ ...location, file: fromCwd(location.file) })}`)
  }

  if (group.length === 1) {
    const label = status === 'failed' ? '' : ` (${style.status(status)})`
    return lines([
      `${style.mark(status)} ${oneLine(test.testId)}${label}`,
      indent(lines([short, at(test), command])),
    ])
  }
  const members = capped(
    group,
    MAX_TESTS_IN_GROUP,
    'test',
    (each) => `${oneLine(each.test.testId)} ${at(each.test)}`,
  )
  // A cause shared by many tests often has its remedy below the first line.
  const cause = told.has(failureKey(failure)) ? short : truncate(message.trim(), MAX_GROUP_MESSAGE)
  return lines([
    `${style.mark(status)} ${group.length} tests with one cause (${style.status(status)})`,
    indent(lines([cause, indent(lines(members)), command])),
  ])
}
