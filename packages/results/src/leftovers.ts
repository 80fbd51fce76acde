import type { EventOf } from './schema/events.ts'
import type { FileResult, Result } from './schema/result.ts'
import { attemptsOf } from './test-details.ts'
import { plural, shellWord } from './text.ts'
import { testsOf } from './totals.ts'

export function leftoversOf(
  files: FileResult[],
  { runId, leftovers: earlier = [] }: EventOf<'run.started'>,
): Pick<Result, 'leftovers'> {
  const own = testsOf({ files }).flatMap((test) =>
    attemptsOf(test)
      .flatMap((attempt) => attempt.leftovers ?? [])
      .map((leftover) => ({ ...leftover, testId: test.testId, profile: test.profile, runId })),
  )
  return own.length + earlier.length > 0 ? { leftovers: [...own, ...earlier] } : {}
}

/** The words in which every report tells of a run's leftovers. Undefined when there are none. */
export function describeLeftovers(
  result: Result,
): { heading: string; items: string[]; command: string } | undefined {
  const {
    leftovers,
    selection: { env = 'local' },
  } = result
  if (!leftovers) return undefined
  return {
    heading: `${plural(leftovers.length, 'thing')} that tests made may be left in ${env}`,
    items: leftovers.map(
      ({ label, testId, runId }) =>
        `${label} (${testId}${runId === result.runId ? '' : `, in run ${runId}`})`,
    ),
    command: `npx proofrun cleanup --env ${shellWord(env)}`,
  }
}
