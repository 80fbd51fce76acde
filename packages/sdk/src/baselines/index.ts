import { readFileSync } from 'node:fs'
import { readProfiles, readTargetCards } from '@proofrun/profiles'
import { isProofrunError, type Result, type Run } from '@proofrun/results'
import { type BaselinePruning, listImages, pruneBaselines, type TestImages } from '@proofrun/visual'

export {
  acceptBaselines,
  acceptCommand,
  type Accepted,
  type Adoption,
  type BaselinePruning,
  importBaselines,
} from '@proofrun/visual'

export interface ReviewedTest extends TestImages {
  targets: ReturnType<typeof readTargetCards>
  /** Why its case could not be read. */
  caseError?: string
}

/** A run's screenshots, each test's with the target cards of its case. */
export function reviewBaselines(root: string, run: Run, onlyNew: boolean): ReviewedTest[] {
  return listImages(root, run, onlyNew).map((test) => {
    try {
      return { ...test, targets: test.case === undefined ? [] : readTargetCards(root, test.case) }
    } catch (error) {
      if (!isProofrunError(error)) throw error
      return { ...test, targets: [], caseError: error.message }
    }
  })
}

/** Whether the project's baseline is by now the picture that the run took. */
export function isAccepted({ baseline, actual }: TestImages['images'][number]): boolean {
  try {
    return actual !== undefined && readFileSync(baseline).equals(readFileSync(actual))
  } catch {
    return false
  }
}

export async function pruneBaselinesAt(
  root: string,
  result: Result,
  dryRun: boolean,
): Promise<BaselinePruning> {
  const profiles = (await readProfiles(root))?.map(({ id }) => id) ?? ['default']
  return pruneBaselines({ root, profiles }, result, dryRun)
}
