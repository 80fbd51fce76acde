import {
  attachmentsOf,
  type AttemptResult,
  caveatsOf,
  DOCUMENT_KINDS,
  type DocumentKind,
  type Failure,
  type FailureClass,
  isProblem,
  type Location,
  problemsOf,
  type Result,
  type TestResult,
  testsOf,
  truncate,
} from '@proofrun/results'
import type { OpenRun } from './open.ts'

const LIMITS = { tests: 20, list: 10, artifacts: 6, text: 500, label: 100 }

interface FailureHead {
  class: FailureClass
  /** Its start. The test has all of it. */
  message: string
  location?: Location
}

/** What can be asked for next. */
export interface EvidenceAddresses {
  /** The documents that hold something. */
  kinds: DocumentKind[]
  /** Images and files, the most useful first. `artifact` is the start of the hash. */
  artifacts: { label: string; artifact: string; type: string }[]
}

/** A run in a few kilobytes, whatever its size. */
export interface Overview extends Pick<Result, 'status' | 'exitCode' | 'complete' | 'durationMs' | 'counts'> {
  schemaVersion: 1
  /** What names the run in a later request. */
  run: string
  env?: string
  caveats: string[]
  /** Test files that are no longer as they ran. */
  changed: string[]
  /** Failures of the run or of whole files. */
  problems: (FailureHead & { files: string[] })[]
  /** Test data that was not removed. */
  leftovers?: number
  /** Those that neither passed nor were skipped. Tests that ran come first. */
  tests: (Pick<TestResult, 'testId' | 'status'> & {
    index: number
    failure?: FailureHead
    evidence: EvidenceAddresses
  })[]
  /** How many entries each list has beyond those given. */
  more?: Partial<Record<'tests' | 'caveats' | 'changed' | 'problems', number>>
}

const headOf = ({ class: kind, message, location }: Failure): FailureHead => ({
  class: kind,
  message: truncate(message, LIMITS.text),
  ...(location && { location }),
})

export function evidenceOf(attempt: AttemptResult): EvidenceAddresses {
  const holds = (kind: DocumentKind): boolean => {
    if (kind === 'variables') return attempt.steps.some(({ variables }) => variables)
    if (kind === 'console' || kind === 'network') return !!attempt.diagnostics?.[kind]?.path
    return attempt.evidence.some((each) => each.kind === kind)
  }
  return {
    kinds: DOCUMENT_KINDS.filter(holds),
    artifacts: attachmentsOf(attempt).map(({ label, path }) => {
      const [, sha, type] = path.split(/[/.]/)
      return { label: truncate(label, LIMITS.label), artifact: sha!.slice(0, 12), type: type! }
    }),
  }
}

/** `offset` passes over that many of the tests, to read on. */
export function overviewOf({ result, name, changed }: OpenRun, { offset = 0 } = {}): Overview {
  const { status, exitCode, complete, durationMs, counts, selection, leftovers } = result
  const more: NonNullable<Overview['more']> = {}
  function some<Item>(list: keyof typeof more, items: Item[], limit = LIMITS.list): Item[] {
    if (items.length > limit) more[list] = items.length - limit
    return items.slice(0, limit)
  }
  const unpassed = [...testsOf(result).entries()]
    .filter(([, test]) => isProblem(test.status))
    .toSorted(([, a], [, b]) => Number(a.status === 'not_run') - Number(b.status === 'not_run'))
  return {
    schemaVersion: 1,
    run: name,
    ...(selection.env !== undefined && { env: selection.env }),
    status,
    exitCode,
    complete,
    durationMs,
    counts,
    caveats: some('caveats', caveatsOf(result)).map((caveat) => truncate(caveat, LIMITS.text)),
    changed: some('changed', changed),
    problems: some('problems', problemsOf(result)).map(({ failure, files }) => ({
      ...headOf(failure),
      files: files.slice(0, LIMITS.list),
    })),
    ...(leftovers && { leftovers: leftovers.length }),
    tests: some('tests', unpassed.slice(offset), LIMITS.tests).map(([index, test]) => {
      const { kinds, artifacts } = evidenceOf(test)
      return {
        index,
        testId: truncate(test.testId, LIMITS.text),
        status: test.status,
        ...(test.failure && { failure: headOf(test.failure) }),
        evidence: { kinds, artifacts: artifacts.slice(0, LIMITS.artifacts) },
      }
    }),
    ...(Object.keys(more).length > 0 && { more }),
  }
}
