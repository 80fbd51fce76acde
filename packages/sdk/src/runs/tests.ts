import {
  type AttemptResult,
  attemptsOf,
  type DocumentKind,
  type EvidenceDocument,
  findCaseTests,
  findTest,
  plural,
  readDocument,
  type Run,
  type TestResult,
  usageError,
} from '@proofrun/results'

export interface FoundTest {
  index: number
  test: TestResult
  /** What `inspect --test --json` prints. */
  attempt: AttemptResult
}

/** A test by its number or id, with its last attempt or the one asked for. */
export function testOf({ result }: Run, name: string | number, attemptNumber?: number): FoundTest {
  const { index, test } = findTest(result, String(name))
  const attempts = attemptsOf(test)
  const attempt = attempts[attemptNumber ?? attempts.length - 1]
  if (attempt) return { index, test, attempt }
  throw usageError(
    `This test has no attempt ${attemptNumber}: it has ${plural(attempts.length, 'attempt')}, numbered from 0.`,
  )
}

/** What `inspect --test --kind --json` prints. */
export function documentOf(
  run: Run,
  address: { test: string | number; kind: DocumentKind; attempt?: number; step?: number },
): EvidenceDocument {
  return readDocument(run, testOf(run, address.test, address.attempt).attempt, address.kind, address.step)
}

/** What `inspect --case --json` prints. */
export function caseOf(
  { result }: Run,
  id: string,
): { case: string; tests: (TestResult & { index: number })[] } {
  return { case: id, tests: findCaseTests(result, id).map(({ index, test }) => ({ index, ...test })) }
}
