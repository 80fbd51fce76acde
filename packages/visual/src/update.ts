import { shellWord, titleOf } from '@proofrun/results'
import type { NamedTest } from './baseline-path.ts'

const fullTitleOf = (test: NamedTest): string => [...test.describePath, test.name].join(' > ')
const piecesOf = (text: string): string[] => text.split(',').map((piece) => piece.trim())
/** Only alone, since it may also be a piece of a title such as "selects none, all, or some". */
const meansAll = (pieces: readonly string[]): boolean => pieces.filter(Boolean).join() === 'all'

/** The pieces of the option that name the test. A title with commas arrives as several in a row. */
function piecesNaming(test: NamedTest, pieces: readonly string[]): string[] {
  return [test.name, fullTitleOf(test), titleOf(test), test.testId, ...(test.case ? [test.case] : [])]
    .map(piecesOf)
    .filter((title) => pieces.some((_, start) => title.every((piece, at) => pieces[start + at] === piece)))
    .flat()
}

/** Whether the `update-baselines` option asks for this test's baselines. */
export function isUpdated(test: NamedTest, update: readonly string[] = []): boolean {
  const pieces = update.flatMap(piecesOf)
  return meansAll(pieces) || piecesNaming(test, pieces).length > 0
}

/** What the option names that is none of a run's tests. Only the end of the run can know. */
export function unmatchedUpdates(tests: readonly NamedTest[], update: readonly string[] = []): string[] {
  const pieces = update.flatMap(piecesOf)
  if (meansAll(pieces)) return []
  const matched = new Set(['', ...tests.flatMap((test) => piecesNaming(test, pieces))])
  return pieces.filter((piece) => !matched.has(piece))
}

/** The command that accepts a run's pictures, of these tests or of all, ready to paste into a shell. */
export function acceptCommand(run: string, tests?: string[]): string {
  const flags = tests?.map((test) => `--test ${shellWord(test)}`) ?? ['--all']
  return ['npx proofrun baselines accept', shellWord(run), ...flags].join(' ')
}

/** How to have this test's baselines written, ready to paste into a shell. */
export function updateAdvice(test: NamedTest, runId: string): string {
  const accept = `If the picture is right, make it the baseline:\n  ${acceptCommand(runId, [test.testId])}`
  const title = fullTitleOf(test)
  // The option would read such a title as naming other tests too.
  if (title.includes(',') || meansAll(piecesOf(title))) return accept
  return `${accept}\nOr run the test again and write all of its baselines:\n  npx proofrun run --update-baselines ${shellWord(title)}`
}
