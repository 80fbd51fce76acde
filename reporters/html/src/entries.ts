import { attemptsOf, failureKey, isProblem, type Result, type TestResult, testsOf } from '@proofrun/results'

/** Steps and logs are most of the page's weight. Past this many tests, they last until the steps are spent. */
const ALWAYS_DETAILED = 300
const MAX_STEPS = 5000
/** What a test's logs weigh, counted in steps. */
const MIN_STEPS = 10
const MAX_OPEN = 5

const SECTIONS = ['problems', 'flaky', 'setup', 'rest'] as const

/** A test and how the report shows it. */
export interface Entry {
  /** Its number in `inspect`. */
  index: number
  test: TestResult
  section: (typeof SECTIONS)[number]
  detailed: boolean
  open: boolean
}

/** Every test, in the run's order. */
export function entriesOf(result: Result): Entry[] {
  const entries = testsOf(result).map((test, index): Entry => {
    return { index, test, section: sectionOf(test), detailed: false, open: false }
  })
  const ranked = SECTIONS.flatMap((name) => entries.filter(({ section }) => section === name))
  const opened = new Set<string>()
  let steps = 0
  for (const [rank, entry] of ranked.entries()) {
    for (const attempt of attemptsOf(entry.test)) steps += Math.max(attempt.steps.length, MIN_STEPS)
    if (rank >= ALWAYS_DETAILED && steps > MAX_STEPS) break
    const key = failureKey(entry.test.failure)
    entry.detailed = true
    entry.open = entry.section === 'problems' && opened.size < MAX_OPEN && !opened.has(key)
    if (entry.open) opened.add(key)
  }
  return entries
}

function sectionOf({ status, flaky, setup }: TestResult): Entry['section'] {
  if (isProblem(status)) return 'problems'
  if (flaky) return 'flaky'
  return setup ? 'setup' : 'rest'
}

/** The filters that show a test. Like the run's counts, `passed` holds flaky tests and no set-up. */
export function filtersFor({ test, section }: Entry): string[] {
  if (section === 'problems' || section === 'setup') return [section]
  return section === 'flaky' ? ['passed', 'flaky'] : [test.status]
}

export function groupBy(entries: Entry[], keyOf: (test: TestResult) => string): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>()
  for (const entry of entries) {
    const key = keyOf(entry.test)
    const group = groups.get(key) ?? []
    group.push(entry)
    groups.set(key, group)
  }
  return groups
}
