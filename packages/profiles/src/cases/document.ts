import type { Mistake } from '../source.ts'
import { type FrontMatter, readFrontMatter, strayOptions } from './front-matter.ts'
import { blocksOf } from './markdown.ts'
import { readTargets, type TargetCard } from './targets.ts'
import { readValues, type ValueTable } from './values.ts'

export interface CaseDocument extends Pick<FrontMatter, 'options' | 'lineOf'> {
  values?: ValueTable
  targets: TargetCard[]
  /** What keeps a test from using the case. */
  mistakes: Mistake[]
  /** What is wrong with its target cards, on which no verdict depends. */
  targetMistakes: Mistake[]
}

/** Parses what `readSource` gave. */
export function parseCase(source: string | Mistake): CaseDocument {
  if (typeof source !== 'string') return { ...parseCase('# Unread'), mistakes: [source] }
  const lines = source.split('\n')
  const front = readFrontMatter(lines)
  // Lines are blanked, not removed, so that the others keep their numbers.
  const body = lines.fill('', 0, front.length)
  const all = blocksOf(body.join('\n'))
  // The title may be any word, "Values" too.
  const blocks = all[0]?.depth === 1 ? all.slice(1) : all
  const { table, code, mistakes } = readValues(blocks)
  if (code) body.fill('', code.line - 1, code.line - 1 + code.text.trimEnd().split('\n').length)
  const targets = readTargets(blocks)
  const empty = source.trim() === '' ? [{ line: 1, message: 'the file is empty.' }] : []
  return {
    options: front.options,
    lineOf: front.lineOf,
    values: table,
    targets: targets.cards,
    mistakes: [...empty, ...front.mistakes, ...mistakes, ...strayOptions(body, front)],
    targetMistakes: targets.mistakes,
  }
}
