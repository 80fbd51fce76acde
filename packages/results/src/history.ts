import path from 'node:path'
import { messageOf } from './error.ts'
import { readRun, runFolders } from './folder/read.ts'
import { isProblem } from './outcome.ts'
import type { Result, RunStatus, TestResult } from './schema/result.ts'
import { testsOf } from './totals.ts'

export interface RunFilter {
  status?: RunStatus
  /** Keeps runs with a test whose id contains this text, and reports those tests' history. */
  test?: string
  /** Keeps runs in which a test or one of its apps was on this target. With `test`, only those tests count. */
  target?: string
  since?: Date
  limit?: number
}

export interface RunSummary extends Pick<
  Result,
  'runId' | 'status' | 'exitCode' | 'startedAt' | 'durationMs' | 'counts'
> {
  dir: string
  env?: string
  tests?: Pick<TestResult, 'testId' | 'status' | 'flaky' | 'durationMs'>[]
}

/** A run goes by the name of its folder, which differs from its id once the folder is renamed. */
export const nameOfRun = ({ dir }: { dir: string }): string => path.basename(dir)

export interface TestHistory {
  testId: string
  /** Runs in which the test was not skipped. */
  runs: number
  passed: number
  /** Runs in which it passed only on a retry. */
  flaky: number
  /** How often it went from passing to not passing, or back. */
  flips: number
}

export interface RunList {
  runs: RunSummary[]
  history?: TestHistory[]
  unreadable: { dir: string; message: string }[]
}

/** The runs in an output folder, newest first. A damaged one is reported and the others are still listed. */
export function listRuns(outputDir: string, filter: RunFilter = {}): RunList {
  const unreadable: RunList['unreadable'] = []
  const runs = runFolders(outputDir)
    .flatMap((dir) => {
      try {
        return summarise(dir, readRun(dir).result, filter)
      } catch (error) {
        unreadable.push({ dir, message: messageOf(error) })
        return []
      }
    })
    .filter((run) => !filter.status || run.status === filter.status)
    .filter((run) => !filter.since || new Date(run.startedAt) >= filter.since)
    .filter((run) => run.tests?.length !== 0)
    .toSorted((a, b) => b.startedAt.localeCompare(a.startedAt))
    .slice(0, filter.limit)
  return { runs, ...(filter.test !== undefined && { history: historyOf(runs) }), unreadable }
}

function summarise(dir: string, result: Result, { test: wanted, target }: RunFilter): RunSummary | [] {
  const { runId, status, exitCode, startedAt, durationMs, counts, selection } = result
  const summary = { runId, dir, status, exitCode, startedAt, durationMs, counts, env: selection.env }
  const onTarget = testsOf(result).filter(
    (test) =>
      target === undefined ||
      [test, ...Object.values(test.variant ?? {})].some((each) => each.target === target),
  )
  if (target !== undefined && onTarget.length === 0) return []
  if (wanted === undefined) return summary
  const tests = onTarget
    .filter((test) => test.testId.includes(wanted))
    .map((test) => ({
      testId: test.testId,
      status: test.status,
      flaky: test.flaky,
      durationMs: test.durationMs,
    }))
  return { ...summary, tests }
}

function historyOf(runs: RunSummary[]): TestHistory[] {
  const histories = new Map<string, TestHistory>()
  const failedLast = new Map<string, boolean>()
  for (const { testId, status, flaky } of runs.flatMap((run) => run.tests ?? [])) {
    const history = histories.get(testId) ?? { testId, runs: 0, passed: 0, flaky: 0, flips: 0 }
    histories.set(testId, history)
    if (status === 'skipped') continue
    history.runs++
    history.passed += Number(status === 'passed')
    history.flaky += Number(flaky === true)
    history.flips += Number(failedLast.get(testId) === !isProblem(status))
    failedLast.set(testId, isProblem(status))
  }
  return [...histories.values()]
}
