import { evidenceStatusOfRun } from './recordings.ts'
import type { EventOf } from './schema/events.ts'
import type { TestStatus } from './schema/records.ts'
import type { FileResult, Result, TestResult } from './schema/result.ts'

import { attemptsOf } from './test-details.ts'

type Totals = Pick<
  Result,
  | 'counts'
  | 'browser'
  | 'browsers'
  | 'natives'
  | 'narrowed'
  | 'unusedHostChecks'
  | 'baselinesWritten'
  | 'pinsWritten'
  | 'ai'
  | 'evidenceStatus'
>

/** Every test of a run, in the order that `inspect` numbers them. */
export function testsOf({ files }: Pick<Result, 'files'>): TestResult[] {
  return files.flatMap((file) => file.tests)
}

function sum<Item>(items: Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0)
}

/** The fields of a result that add up its files. */
export function totalsOf(
  files: FileResult[],
  plans: EventOf<'file.planned'>[],
  hostChecks: string[],
): Totals {
  const tests = testsOf({ files })
  const attempts = tests.flatMap(attemptsOf)
  const count = (status: TestStatus): number =>
    sum(tests, (test) => Number(!test.setup && test.status === status))

  const used = attempts.flatMap(({ execution: { browser, apps = {} } }) => [
    ...(browser ? [browser] : []),
    ...Object.values(apps),
  ])
  const browsers = [...new Map(used.map((browser) => [JSON.stringify(browser), browser])).values()]
  const only = plans.toSorted((a, b) => (a.file < b.file ? -1 : 1)).flatMap((plan) => plan.only)
  const required = new Set(plans.flatMap((plan) => plan.tests).flatMap((test) => test.hostChecks ?? []))
  const unusedHostChecks = hostChecks.filter((id) => !required.has(id))
  const written = attempts
    .flatMap((attempt) => attempt.screenshots ?? [])
    .filter((screenshot) => screenshot.status === 'written')
  const evaluations = attempts.flatMap((attempt) => attempt.evaluations ?? [])
  const acts = attempts.flatMap((attempt) => attempt.acts ?? [])
  const costs = [...evaluations, ...acts, ...attempts.flatMap((attempt) => attempt.extractions ?? [])]
  const pinned = attempts.flatMap(({ pinsWritten = [], actsConfirmed = [] }) =>
    [...pinsWritten, ...actsConfirmed].flatMap(({ file }) => file ?? []),
  )
  const evidenceStatus = evidenceStatusOfRun(tests)

  return {
    counts: {
      passed: count('passed'),
      failed: count('failed'),
      error: count('error'),
      notRun: count('not_run'),
      inconclusive: count('inconclusive'),
      skipped: count('skipped'),
    },
    browser: browsers.find(({ native }) => !native) ?? null,
    browsers: browsers.filter(({ native }) => !native),
    natives: browsers.flatMap(({ name, native }) => (native ? { name, ...native } : [])),
    ...(only.length > 0 && {
      narrowed: {
        only,
        kept: sum(plans, (plan) => plan.tests.length),
        collected: sum(plans, (plan) => plan.collected),
      },
    }),
    ...(unusedHostChecks.length > 0 && tests.length > 0 && { unusedHostChecks }),
    ...(written.length > 0 && { baselinesWritten: [...new Set(written.map(({ baseline }) => baseline))] }),
    ...(pinned.length > 0 && { pinsWritten: [...new Set(pinned)] }),
    ...(evidenceStatus && { evidenceStatus }),
    ...(costs.length > 0 && {
      ai: {
        calls: sum(costs, (each) => each.calls),
        inputTokens: sum(costs, (each) => each.inputTokens),
        outputTokens: sum(costs, (each) => each.outputTokens),
        replayed:
          sum(evaluations, (each) => Number(each.source === 'pin')) +
          sum(acts, (each) => Number(each.source === 'replayed')),
      },
    }),
  }
}
