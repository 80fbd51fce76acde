import { spawnSync } from 'node:child_process'
import path from 'node:path'

const SCHEMAS = process.env.PROOFRUN_JUNIT_SCHEMAS

/** What each case holds, by its name: `failure:check_failed`, `skipped`, or nothing for a pass. */
export function junitVerdicts(xml: string): Record<string, string[]> {
  const cases = xml.matchAll(/<testcase[^>]*? name="([^"]*)"[^>]*?(?:\/>|>([^]*?)<\/testcase>)/g)
  return Object.fromEntries(
    [...cases].map(([, name, inside = '']) => [
      name!.replaceAll('&gt;', '>'),
      [
        ...inside.matchAll(
          /<(failure|error|skipped|flaky\w+|rerun\w+)\b(?:(?: \w+="[^"]*")*? type="(\w+)")?/g,
        ),
      ].map(([, tag, type]) => (type ? `${tag}:${type}` : tag!)),
    ]),
  )
}

/** Throws unless the file obeys Jenkins's schema, where `PROOFRUN_JUNIT_SCHEMAS` gives that. */
export function validateJunit(file: string): void {
  if (!SCHEMAS) return
  const { status, stderr, error } = spawnSync(
    'xmllint',
    ['--noout', '--schema', path.resolve(SCHEMAS, 'junit-10.xsd'), file],
    { encoding: 'utf8' },
  )
  if (status !== 0) throw error ?? new Error(stderr)
}
