import path from 'node:path'
import { readDocument, relativePath, type Reporter, writeAtomically } from '@proofrun/results'
import { junitXml } from './xml.ts'

export type { JUnitContext } from './cases.ts'
export { junitXml }

export interface JUnitOptions {
  /** Where to write, relative to the project root. By default `junit.xml` in the run folder. */
  outputFile?: string
  /** What attachment paths start from. By default the XML file's folder, or the project root under GitLab CI. */
  attachmentsRelativeTo?: 'xml' | 'root'
  /** Adds `file` to each test case, which the JUnit schemas do not allow. By default on only under GitLab CI. */
  fileAttribute?: boolean
}

/**
 * Writes the run as JUnit XML.
 *
 * @example
 * reporters: [junit({ outputFile: 'reports/e2e.xml' })]
 */
export function junit(options: JUnitOptions = {}): Reporter {
  return {
    name: 'junit',
    // Synchronous, because it is also called while the process exits.
    onEnd(run): void {
      const gitlab = Boolean(process.env.GITLAB_CI)
      const { outputFile, attachmentsRelativeTo = gitlab ? 'root' : 'xml', fileAttribute = gitlab } = options
      const file = outputFile ? path.resolve(run.root, outputFile) : path.join(run.dir, 'junit.xml')
      const base = attachmentsRelativeTo === 'root' ? run.root : path.dirname(file)
      const xml = junitXml(run.result, {
        fileAttribute,
        attachmentPath: (artifact) => relativePath(base, path.join(run.dir, artifact)),
        outputOf(attempt) {
          const output = readDocument(run, attempt, 'output')
          return 'content' in output ? output.content : ''
        },
      })
      writeAtomically(file, xml)
    },
  }
}
