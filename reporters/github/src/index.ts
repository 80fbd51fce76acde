import { appendFileSync } from 'node:fs'
import path from 'node:path'
import { relativePath, type Reporter } from '@proofrun/results'
import { annotationsOf } from './annotations.ts'
import { findingsOf } from './findings.ts'
import { summaryOf } from './summary.ts'

/**
 * Marks each failing line, and writes a job summary. It does nothing outside GitHub Actions.
 *
 * @example
 * reporters: [junit(), html(), github()]
 */
export function github(): Reporter {
  return {
    name: 'github',
    onEnd({ result, root }): void {
      const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE = root } = process.env
      if (!GITHUB_ACTIONS && !GITHUB_STEP_SUMMARY) return
      const findings = findingsOf(result)
      const lines = annotationsOf(findings, (file) => relativePath(GITHUB_WORKSPACE, path.join(root, file)))
      // A command counts only at the start of a line.
      if (lines.length > 0) process.stdout.write(`\n${lines.join('\n')}\n`)
      if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, `\n${summaryOf(result, findings)}`)
    },
  }
}
