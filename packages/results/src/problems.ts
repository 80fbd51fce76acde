import { splitFailure } from './outcome.ts'
import type { Failure } from './schema/failure.ts'
import type { Result } from './schema/result.ts'

/** A failure that belongs to no single test. `files` is empty when it belongs to the whole run. */
export interface Problem {
  failure: Failure
  files: string[]
}

/** Equal for two failures that a reader would call the same, wherever they happened. */
export function failureKey(failure: Failure | undefined): string {
  return `${failure?.class}: ${failure?.message}`
}

/** The failures of the run and of its files. One cause is told once, however many files it reached. */
export function problemsOf(result: Pick<Result, 'failure' | 'files'>): Problem[] {
  const ofRun = new Map(splitFailure(result.failure).map((failure) => [failureKey(failure), failure]))
  const ofFiles = new Map<string, Problem>()
  for (const { file, failure: combined } of result.files) {
    for (const failure of splitFailure(combined)) {
      const key = failureKey(failure)
      if (ofRun.has(key)) continue
      const problem = ofFiles.get(key) ?? { failure, files: [] }
      if (problem.files.at(-1) !== file) problem.files.push(file)
      ofFiles.set(key, problem)
    }
  }
  return [...[...ofRun.values()].map((failure) => ({ failure, files: [] })), ...ofFiles.values()]
}
