import { failureKey, isProblem, type Result, type TestResult, testsOf } from '@proofrun/results'

/** Steps and logs are most of the page's weight, so only this many tests have them, failures first. */
const MAX_DETAILED = 300
const MAX_OPEN = 5

/** A test and how the report shows it. */
export interface Entry {
  /** Its number in `inspect`. */
  index: number
  test: TestResult
  section: 'problems' | 'flaky' | 'rest'
  detailed: boolean
  open: boolean
}

/** Every test, in the run's order. */
export function entriesOf(result: Result): Entry[] {
  const entries = testsOf(result).map((test, index): Entry => {
    const section = isProblem(test.status) ? 'problems' : test.flaky ? 'flaky' : 'rest'
    return { index, test, section, detailed: false, open: false }
  })
  const ranked = ['problems', 'flaky', 'rest'].flatMap((name) =>
    entries.filter(({ section }) => section === name),
  )
  const opened = new Set<string>()
  for (const entry of ranked.slice(0, MAX_DETAILED)) {
    const key = failureKey(entry.test.failure)
    entry.detailed = true
    entry.open = entry.section === 'problems' && opened.size < MAX_OPEN && !opened.has(key)
    if (entry.open) opened.add(key)
  }
  return entries
}
