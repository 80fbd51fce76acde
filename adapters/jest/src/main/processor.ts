// Jest's `testResultsProcessor`. Unlike a reporter it outlasts `--reporters`, and runs after Jest's summary.
import { pathToFileURL } from 'node:url'
import type { AggregatedResult } from '../jest-types.ts'
import { finishedRuns } from './finished-runs.ts'
import { replacedModule } from './stand-ins.ts'

type Processor = (results: AggregatedResult) => AggregatedResult | Promise<AggregatedResult>

async function callUsers(results: AggregatedResult): Promise<AggregatedResult> {
  const file = replacedModule('testResultsProcessor')
  if (!file) return results
  const loaded = (await import(pathToFileURL(file).href)) as { default: Processor & { default?: Processor } }
  return (loaded.default.default ?? loaded.default)(results)
}

export default async function processResults(results: AggregatedResult): Promise<AggregatedResult> {
  const runs = finishedRuns.splice(0)
  if (runs.length > 0) {
    const ours = new Set(runs.flatMap(({ files }) => files))
    const others = results.testResults.filter(({ testFilePath }) => !ours.has(testFilePath))
    if (others.some((file) => file.numFailingTests > 0 || file.testExecError))
      (await import('@proofrun/sdk/coordinator')).noteUnitFailure()
    // Jest sees nothing wrong with a run in which every test was skipped, for one.
    results.success &&= runs.every(({ passed }) => passed)
    for (const run of runs) run.printSummary()
  }
  return callUsers(results)
}
