import { readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { sha256 } from './folder/files.ts'
import type { Step } from './schema/records.ts'
import type { AttemptResult, Result, TestResult } from './schema/result.ts'

/** Every attempt of a test, oldest first. */
export function attemptsOf(test: TestResult): AttemptResult[] {
  return [...(test.attempts ?? []), test]
}

export interface StepNode {
  step: Step
  children: StepNode[]
}

/** Steps nested in their parents. One whose parent was not recorded stands at the top. */
export function stepTreeOf(steps: readonly Step[]): StepNode[] {
  const top: StepNode[] = []
  const nodes = new Map<number | undefined, StepNode>()
  for (const step of steps) {
    const node = { step, children: [] }
    const siblings = nodes.get(step.parent)?.children ?? top
    siblings.push(node)
    nodes.set(step.index, node)
  }
  return top
}

/** The test files under `root` whose content is no longer what ran. One that is not there is not listed. */
export function changedFiles({ files }: Pick<Result, 'files'>, root: string): string[] {
  return files
    .filter(({ file, sha256: ran }) => {
      const now = hashOf(path.join(root, file))
      return ran !== undefined && now !== undefined && now !== ran
    })
    .map(({ file }) => file)
}

function hashOf(file: string): string | undefined {
  try {
    return statSync(file).isFile() ? sha256(readFileSync(file)) : undefined
  } catch {
    return undefined
  }
}
