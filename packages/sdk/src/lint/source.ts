import { suggest } from '@proofrun/core'
import type { Origins } from './origins.ts'
import { type CardCounter, RULES } from './rules.ts'
import type { Position, Syntax } from './syntax.ts'

export interface LintFinding extends Position {
  /** Relative to the project root. */
  file: string
  rule: keyof typeof RULES | 'syntax' | 'waiver'
  message: string
  /** What to write instead. */
  fix: string
}

export interface WaivedFinding extends LintFinding {
  reason: string
}

export interface Linted {
  findings: LintFinding[]
  waived: WaivedFinding[]
}

interface Waiver {
  start: number
  /** The line that it applies to. */
  line: number
  rule: string
  reason: string
}

const MARK = 'proofrun-lint-ignore'
const WAIVER = new RegExp(String.raw`^[\s*]*${MARK}(?![\w-])\s*([\w-]*)[\s:–—-]*(.*)$`, 'is')
const RULE_NAMES = Object.keys(RULES) as (keyof typeof RULES)[]

/** A comment after code waives its own line, and one that stands alone waives the next. */
function waiversIn({ comments, text, positionOf }: Syntax): Waiver[] {
  return comments.flatMap(({ value, start, end }) => {
    const [, rule, reason = ''] = WAIVER.exec(value) ?? []
    if (rule === undefined) return []
    const { line, column } = positionOf(start)
    const isAlone =
      text.slice(start - column + 1, start).trim() === '' && /^[^\S\n]*(?:\n|$)/.test(text.slice(end))
    return {
      start,
      line: isAlone ? positionOf(end).line + 1 : line,
      rule: rule.toLowerCase(),
      reason: reason.trim(),
    }
  })
}

function mistakeIn({ rule, reason }: Waiver): string | undefined {
  if (!Object.hasOwn(RULES, rule))
    return `This waiver names no rule that can be waived.${suggest(rule, RULE_NAMES)}`
  return /[\p{L}\d]/u.test(reason) ? undefined : 'This waiver gives no reason.'
}

export function lintSource(file: string, origins: Origins, cardsOf: CardCounter): Linted {
  const { syntax } = origins
  const finding = (start: number, rule: LintFinding['rule'], message: string, fix: string): LintFinding => ({
    file,
    ...syntax.positionOf(start),
    rule,
    message,
    fix,
  })
  if (syntax.errors.length > 0) {
    const fix = 'Mend this first: no other rule is checked until the file parses.'
    const findings = syntax.errors.map(({ start, message }) =>
      finding(start, 'syntax', message.replace(/\.?$/, '.'), fix),
    )
    return { findings, waived: [] }
  }

  const waivers = waiversIn(syntax)
  const sound = new Map(
    waivers.filter((each) => !mistakeIn(each)).map((each) => [`${each.line} ${each.rule}`, each]),
  )
  const used = new Set<Waiver>()
  const linted: Linted = { findings: [], waived: [] }
  for (const rule of RULE_NAMES) {
    for (const { at, message, fix } of RULES[rule](origins, cardsOf)) {
      const found = finding(at.start, rule, message, fix)
      const waiver = sound.get(`${found.line} ${rule}`)
      if (waiver) {
        used.add(waiver)
        linted.waived.push({ ...found, reason: waiver.reason })
      } else linted.findings.push(found)
    }
  }
  for (const waiver of waivers.filter((each) => !used.has(each))) {
    const mistake = mistakeIn(waiver)
    linted.findings.push(
      mistake
        ? finding(waiver.start, 'waiver', mistake, `Write it as: // ${MARK} <rule>: <reason>`)
        : finding(
            waiver.start,
            'waiver',
            `Line ${waiver.line} has no ${waiver.rule} finding to waive.`,
            'Remove the comment, or put it just above the line of the finding.',
          ),
    )
  }
  for (const list of [linted.findings, linted.waived])
    list.sort((a, b) => a.line - b.line || a.column - b.column)
  return linted
}
