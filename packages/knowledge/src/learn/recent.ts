import { statSync } from 'node:fs'
import { readRun, type Run, runFolders } from '@proofrun/results'
import type { KnowledgeRecord } from '../types.ts'
import { sameActions } from './actions.ts'
import { type ActStep, type Decision, isWrongTurn, stepsOf } from './steps.ts'

const RUNS_READ = 10

function earlierRuns(outputDir: string, { dir, result }: Run): Run[] {
  return runFolders(outputDir)
    .filter((folder) => folder !== dir)
    .map((folder) => ({ folder, time: statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .toSorted((a, b) => b.time - a.time)
    .slice(0, RUNS_READ)
    .flatMap(({ folder }) => {
      try {
        return readRun(folder)
      } catch {
        // A damaged run is only evidence that is missing.
        return []
      }
    })
    .filter((run) => run.result.runId !== result.runId)
}

/**
 * The decisions of a run and of the runs before it, newest first, each request once. A step that went as a
 * superseded record says was taken in an app that has changed since, and is left out.
 */
export function recentDecisions(
  run: Run,
  steps: ActStep[],
  outputDir: string,
  records: KnowledgeRecord[],
): Decision[] {
  const superseded = records.filter(({ status }) => status === 'superseded')
  const isOutdated = ({ path }: ActStep): boolean =>
    superseded.some(({ lesson }) => lesson?.advises && sameActions(lesson.advises, path))
  const earlier = earlierRuns(outputDir, run)
    .flatMap(stepsOf)
    .filter((step) => !isOutdated(step))
  const decisions = new Map<string, Decision>()
  for (const decision of [...steps, ...earlier].flatMap((step) => step.decisions)) {
    // One request may have had a wrong answer in one run and the right one in another.
    const key = `${decision.turn.asked} ${isWrongTurn(decision)}`
    if (!decisions.has(key)) decisions.set(key, decision)
  }
  return [...decisions.values()]
}
