import path from 'node:path'
import { isArtifactPath, type Run, type ScreenshotResult, testsOf } from '@proofrun/results'
import { comparisonsOf } from './folders.ts'

export interface ListedImage extends Pick<ScreenshotResult, 'name' | 'status' | 'stable' | 'diffPixels'> {
  /** Absolute paths. */
  baseline: string
  actual?: string
  diff?: string
}

export interface TestImages {
  /** What `--test` takes. */
  index: number
  testId: string
  case?: string
  images: ListedImage[]
}

/** A run's screenshots by test. `onlyNew` leaves out those that matched. */
export function listImages(root: string, { dir, result }: Run, onlyNew: boolean): TestImages[] {
  const inRun = (artifact: string | undefined): string | undefined =>
    artifact !== undefined && isArtifactPath(artifact) ? path.join(dir, artifact) : undefined
  return testsOf(result).flatMap((test, index) => {
    const images = comparisonsOf(test)
      .map((all) => all.findLast(({ status }) => status === 'written') ?? all.at(-1)!)
      .filter(({ status }) => !onlyNew || status !== 'matched')
      .map(({ name, status, stable, diffPixels, baseline, actual, diff }) => ({
        name,
        status,
        stable,
        diffPixels,
        baseline: path.join(root, baseline),
        actual: inRun(actual),
        diff: inRun(diff),
      }))
    return images.length > 0 ? { index, testId: test.testId, case: test.case, images } : []
  })
}
