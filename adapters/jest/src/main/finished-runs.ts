export interface FinishedRun {
  /** Absolute paths. */
  files: string[]
  passed: boolean
  printSummary(): void
}

/** Runs whose summary waits until Jest has printed its own. */
export const finishedRuns: FinishedRun[] = []
