import { execFileSync, spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { temporaryFolder } from '../../../../packages/results/src/testing/folders.ts'

export const HAS_XMLLINT = spawnSync('xmllint', ['--version']).status === 0
/** A folder with junit-10.xsd and surefire-test-report.xsd, which this project does not ship. */
export const SCHEMAS = process.env.PROOFRUN_JUNIT_SCHEMAS

/** What a real XML parser reads at an XPath. */
export function textAt(xml: string, xpath: string): string {
  const output = execFileSync('xmllint', ['--xpath', `concat(${xpath}, "|")`, '-'], {
    input: xml,
    encoding: 'utf8',
  })
  return output.slice(0, output.lastIndexOf('|'))
}

/** xmllint's complaints about the documents, which are none when all are valid. */
export function complaints(documents: string[], schema?: string): string[] {
  const folder = temporaryFolder()
  for (const [index, xml] of documents.entries()) writeFileSync(path.join(folder, String(index)), xml)
  const options = schema ? ['--schema', path.resolve(SCHEMAS!, schema)] : []
  const files = documents.map((_, index) => String(index))
  const { status, stderr, error } = spawnSync('xmllint', ['--noout', ...options, ...files], {
    cwd: folder,
    encoding: 'utf8',
  })
  if (error) throw error
  return status === 0 ? [] : stderr.split('\n').filter((line) => !line.endsWith(' validates'))
}
