import { statSync } from 'node:fs'
import path from 'node:path'
import { readTargetCards } from '@proofrun/profiles'
import { readText, relativePath, usageError } from '@proofrun/results'
import { e2eFiles } from '../jobs/index.ts'
import { Origins } from './origins.ts'
import type { CardCounter } from './rules.ts'
import { type Linted, lintSource } from './source.ts'
import { parseSource } from './syntax.ts'

export type { LintFinding } from './source.ts'

export interface LintReport extends Linted {
  /** What was read, relative to the project root. */
  files: string[]
}

const SIZE_LIMIT_KB = 1000

export function cardCounter(root: string): CardCounter {
  const counts = new Map<string, number>()
  return (id) => {
    if (!counts.has(id)) counts.set(id, readTargetCards(root, id).length)
    return counts.get(id)!
  }
}

async function filesNamed(root: string, names: string[]): Promise<string[]> {
  let all: string[] | undefined
  const files: string[] = []
  for (const name of names) {
    const absolute = path.resolve(root, name)
    const file = relativePath(root, absolute)
    if (file === '..' || file.startsWith('../') || path.isAbsolute(file))
      throw usageError(`${name} is outside the project, which is ${root}.`)
    const stats = statSync(absolute, { throwIfNoEntry: false })
    if (!stats) throw usageError(`There is no file ${file} in the project.`)
    if (stats.isDirectory()) {
      all ??= await e2eFiles(root)
      const inside = all.filter((each) => file === '' || each.startsWith(`${file}/`))
      if (inside.length === 0)
        throw usageError(
          `There is no e2e file in ${file || 'the project'}. Such files are named *.e2e.ts, unless the config sets testMatch.`,
        )
      files.push(...inside)
    } else if (stats.isFile() && /\.(?:[cm]?[jt]s|[jt]sx)$/i.test(file)) files.push(file)
    else throw usageError(`${file} is not a JavaScript or TypeScript file.`)
  }
  return [...new Set(files)]
}

/** Lints these files and folders, given from the root, or else every e2e file. It runs no test. */
export async function lint(root: string, names: string[] = []): Promise<LintReport> {
  const files = await filesNamed(root, names.length > 0 ? names : ['.'])
  const cardsOf = cardCounter(root)
  const linted = files.map((file): Linted => {
    const absolute = path.join(root, file)
    if (statSync(absolute).size <= SIZE_LIMIT_KB * 1000)
      return lintSource(file, new Origins(parseSource(file, readText(absolute))), cardsOf)
    const message = `The file is over the limit of ${SIZE_LIMIT_KB.toLocaleString('en')} kB.`
    return { findings: [{ file, line: 1, column: 1, rule: 'syntax', message, fix: 'Split it.' }], waived: [] }
  })
  return {
    files,
    findings: linted.flatMap(({ findings }) => findings),
    waived: linted.flatMap(({ waived }) => waived),
  }
}
