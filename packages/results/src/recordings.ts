import type { Failure } from './schema/failure.ts'
import type { EvidenceStatus, Gap } from './schema/records.ts'
import type { Result, TestResult } from './schema/result.ts'
import { attemptsOf } from './test-details.ts'
import { plural } from './text.ts'

const NAMED_LIMIT = 5

/** The status of an attempt or a run, from whether it kept any recording and from what it lacks. */
export function evidenceStatusOf<Each extends Gap>(
  keptAny: boolean,
  gaps: Each[],
): { state: EvidenceStatus['state']; gaps?: Each[] } {
  if (gaps.length === 0) return { state: keptAny ? 'complete' : 'not_requested' }
  return { state: keptAny ? 'partial' : 'unavailable', gaps }
}

export function evidenceStatusOfRun(tests: TestResult[]): Result['evidenceStatus'] {
  const attempts = tests.flatMap(attemptsOf)
  if (!attempts.some((attempt) => attempt.evidenceStatus)) return undefined
  const gaps = new Map<string, Gap & { testIds: string[] }>()
  for (const test of tests) {
    for (const gap of attemptsOf(test).flatMap((attempt) => attempt.evidenceStatus?.gaps ?? [])) {
      const key = JSON.stringify([gap.kind, gap.reason, gap.message, gap.required])
      if (!gaps.has(key)) gaps.set(key, { ...gap, testIds: [] })
      const { testIds } = gaps.get(key)!
      if (testIds.at(-1) !== test.testId) testIds.push(test.testId)
    }
  }
  const keptAny = attempts.some((attempt) => attempt.recordings?.length)
  return evidenceStatusOf(keptAny, [...gaps.values()])
}

/** One failure of the run for each reason that a required recording is missing. */
export function missingRecordings(tests: TestResult[]): Failure[] {
  const required = evidenceStatusOfRun(tests)?.gaps?.filter((gap) => gap.required) ?? []
  return required.map(({ message, testIds }) => {
    const more = testIds.length - NAMED_LIMIT
    const named = [...testIds.slice(0, NAMED_LIMIT), ...(more > 0 ? [`and ${more} more`] : [])]
    const heading = `The required recording of ${plural(testIds.length, 'test')} is missing. ${message}`
    return { class: 'evidence_incomplete', message: [heading, ...named].join('\n  ') }
  })
}
