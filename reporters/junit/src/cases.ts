import {
  type AttemptResult,
  attachmentsOf,
  type Failure,
  failuresOf,
  type FileResult,
  firstLine,
  formatFailure,
  isProblem,
  printable,
  type Result,
  splitFailure,
  type TestResult,
  titleOf,
  truncate,
} from '@proofrun/results'

const MAX_MESSAGE = 1000
const MAX_TEXT = 50_000

/** What the XML needs that a result does not hold. */
export interface JUnitContext {
  fileAttribute?: boolean
  /** How to write a path of the run folder. As it is, by default. */
  attachmentPath?(artifact: string): string
  /** What an attempt printed. */
  outputOf?(attempt: AttemptResult): string
}

/** The elements that say how a case went, in the order that Surefire's schema demands. */
export const OUTCOME_TAGS = [
  'failure',
  'rerunFailure',
  'flakyFailure',
  'skipped',
  'error',
  'rerunError',
  'flakyError',
] as const
export type OutcomeTag = (typeof OUTCOME_TAGS)[number]

export interface CaseOutcome {
  tag: OutcomeTag
  type?: string
  message?: string
  text?: string
  /** Only a retry has output of its own. */
  output?: string
}

export interface Case {
  name: string
  durationMs: number
  outcomes: CaseOutcome[]
  output?: string
}

export interface Suite {
  /** Absent for the suite that holds the run's own failure. */
  file?: string
  cases: Case[]
}

export function suitesOf(result: Result, context: JUnitContext): Suite[] {
  const suites = result.files.map((file) => suiteOf(file, context)).filter(({ cases }) => cases.length > 0)
  const explained = result.files.some(
    (file) => file.failure ?? file.tests.some((test) => isProblem(test.status)),
  )
  const failure = result.failure ?? (result.exitCode === 0 || explained ? undefined : unexplained(result))
  return failure ? [{ cases: [problemCase('(run)', failure)] }, ...suites] : suites
}

/** CI systems judge by the XML alone, so a run that did not pass must never look green in it. */
function unexplained({ status, exitCode }: Result): Failure {
  return { class: 'interrupted', message: `The run's status is "${status}" and its exit code ${exitCode}.` }
}

function suiteOf({ file, failure, tests }: FileResult, context: JUnitContext): Suite {
  // Set-up that went well is no test, and would make the totals differ from the run's.
  const cases = tests
    .filter((test) => !test.setup || isProblem(test.status))
    .map((test) => testCase(test, context))
  return { file, cases: failure ? [...cases, problemCase('(file)', failure)] : cases }
}

function problemCase(name: string, failure: Failure): Case {
  return { name, durationMs: 0, outcomes: [outcome('error', splitFailure(failure))] }
}

function testCase(test: TestResult, context: JUnitContext): Case {
  const retry = test.status === 'passed' ? 'flaky' : 'rerun'
  const outcomes: CaseOutcome[] = (test.attempts ?? [])
    .filter((attempt) => isProblem(attempt.status))
    .map((attempt) => ({
      ...outcome(`${retry}${attempt.status === 'failed' ? 'Failure' : 'Error'}`, failuresOf(attempt)),
      output: outputOf(attempt, context),
    }))
  if (test.status === 'skipped') outcomes.push({ tag: 'skipped', message: test.skipReason })
  if (isProblem(test.status)) {
    outcomes.push(outcome(test.status === 'failed' ? 'failure' : 'error', failuresOf(test)))
  }
  return { name: titleOf(test), durationMs: test.durationMs, outcomes, output: outputOf(test, context) }
}

function outcome(tag: OutcomeTag, failures: Failure[]): CaseOutcome {
  const [first] = failures
  return {
    tag,
    type: first?.class ?? 'unknown',
    message: truncate(firstLine(printable(first?.message ?? '')), MAX_MESSAGE),
    text: truncate(failures.map(formatFailure).join('\n\n'), MAX_TEXT),
  }
}

/** Attachments come first, where neither our cap nor a CI system's can cut them off. */
function outputOf(attempt: AttemptResult, context: JUnitContext): string {
  const attachments = attachmentsOf(attempt).map(
    ({ path }) => `[[ATTACHMENT|${context.attachmentPath?.(path) ?? path}]]\n`,
  )
  const gaps = (attempt.evidenceStatus?.gaps ?? []).map(({ message }) => `${message}\n`)
  return [...attachments, ...gaps].join('') + truncate(context.outputOf?.(attempt) ?? '', MAX_TEXT)
}
