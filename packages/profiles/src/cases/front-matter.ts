import { oneOrMany } from '@proofrun/core'
import { z } from 'zod'
import type { Mistake } from '../source.ts'
import { parseYaml, schemaMistakes, type Yaml } from '../yaml.ts'

const names = (what: string): z.ZodType<string[]> =>
  oneOrMany(
    z.string(`expected the name of ${what}`).regex(/^[^,]+$/, 'expected a name, or a list as in [a, b]'),
  )

const schema = z
  .strictObject({
    suites: names('a suite'),
    envs: names('an environment').refine((envs) => envs.length > 0, 'expected at least one environment'),
    writes: names('an environment'),
  })
  .partial()

/** The test options that a case gives its tests. */
export type CaseOptions = z.output<typeof schema>

export interface FrontMatter {
  options: CaseOptions
  lineOf: Yaml['lineOf']
  /** How many lines of the file it takes. */
  length: number
  mistakes: Mistake[]
}

const isFence = (line = ''): boolean => /^-{3,}$/.test(line.trim())

export function readFrontMatter(lines: string[]): FrontMatter {
  const none = { options: {}, lineOf: () => 1, length: 0, mistakes: [] }
  const start = lines.findIndex((line) => line.trim() !== '')
  if (!isFence(lines[start])) return none
  const end = lines.findIndex((line, index) => index > start && isFence(line))
  if (end < 0) {
    const message = 'the front matter is never closed. End it with a line of ---.'
    return { ...none, mistakes: [{ line: start + 1, message }] }
  }
  const length = end + 1
  const yaml = parseYaml(lines.slice(start + 1, end).join('\n'), start + 2)
  if ('message' in yaml) return { ...none, length, mistakes: [yaml] }
  const { data: options = {}, error } = schema.safeParse(yaml.data, { reportInput: true })
  const mistakes = schemaMistakes(yaml, schema, error?.issues ?? [])
  return { options, lineOf: (keys) => yaml.lineOf(keys), length, mistakes }
}

/** An option in the body would be read as prose, and its test would then run where it should not. */
export function strayOptions(body: string[], { options, mistakes }: FrontMatter): Mistake[] {
  if (mistakes.length > 0) return []
  return body.flatMap((text, index) => {
    const key = /^(suites|envs|writes)\s*:/i.exec(text.trim())?.[1]!.toLowerCase()
    if (key === undefined || key in options) return []
    const message = `"${key}" counts only in the front matter. Put it at the very top, between two lines of ---.`
    return { line: index + 1, message }
  })
}
