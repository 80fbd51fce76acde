import { attemptsOf, type Failure, isProblem, problemsOf, type Result, testsOf } from '@proofrun/results'

/** Something that went wrong, or nearly did. */
export interface Finding {
  level: 'error' | 'warning'
  title: string
  failure: Failure
  /** The file to mark when the failure has no location. */
  file?: string
  /** The test's number in `inspect`. */
  index?: number
}

/** The problems of the run first, then tests that ran, then those that never did, then flaky ones. */
export function findingsOf(result: Result): Finding[] {
  const problems = problemsOf(result).map(({ failure, files }): Finding => ({
    level: 'error',
    title: files.join(', ') || 'The run',
    failure,
    file: files[0],
  }))
  const ranked = testsOf(result).flatMap((test, index) => {
    const { testId, status, flaky, location } = test
    const failure = flaky ? attemptsOf(test).find((each) => each.failure)?.failure : test.failure
    if (!failure || !(flaky || isProblem(status))) return []
    const finding: Finding = {
      level: flaky ? 'warning' : 'error',
      title: flaky ? `Flaky: ${testId}` : testId,
      failure: { location, ...failure },
      index,
    }
    return { finding, rank: flaky ? 2 : Number(status === 'not_run') }
  })
  return [...problems, ...ranked.toSorted((a, b) => a.rank - b.rank).map(({ finding }) => finding)]
}
