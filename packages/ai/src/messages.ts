import { type CriterionResult, type Evaluation, shellWord } from '@proofrun/results'
import type { Criterion } from './arguments.ts'

const CONFIGURE = 'Set `ai: { model }` or `ai: { judge }` in the Proofrun config'

/** Why no pin could have decided. */
const OBSTACLES = {
  evidence: `A pin can stand in for it only when the evidence is "aria" alone. ${CONFIGURE}.`,
  off: `The \`pins\` option is off. ${CONFIGURE}, or run without that option.`,
}

export function addCommand(checkId: string, criterion?: string): string {
  const choice = criterion === undefined ? '' : ` --criterion ${shellWord(criterion)}`
  return `npx proofrun pins add ${checkId}${choice} --pin '<json>'`
}

export function describeNoJudge(
  checkId: string,
  open: readonly Criterion[],
  all: readonly Criterion[],
  obstacle: keyof typeof OBSTACLES | undefined,
): string {
  if (obstacle) return `No judge is configured. ${OBSTACLES[obstacle]}`
  return [
    'There is no pin, and no judge is configured. Either will do:',
    `  1. ${CONFIGURE}. A claim that it passes is pinned.`,
    '  2. Pin it yourself, with no model. The first command shows the page and how pins are written:',
    '       npx proofrun pins pending',
    ...open.map(({ id }) => `       ${addCommand(checkId, all.length > 1 ? id : undefined)}`),
  ].join('\n')
}

function describeCriterion({ id, requirement, verdict, reason, quotes }: CriterionResult): string {
  const cited = quotes
    .filter(({ text }) => text)
    .map(({ evidence, text }) => `${evidence}: ${JSON.stringify(text)}`)
  return [`${id} (${verdict}): ${requirement}`, ...reason.split('\n'), ...cited].join('\n  ')
}

/** The criteria that kept a check from passing. A pin's reason already shows what it found. */
export function describeCriteria({ criteria, source, error }: Evaluation): string {
  const isJudged = source === 'judge' && error === undefined
  return criteria
    .filter(({ verdict }) => (isJudged ? verdict !== 'pass' : verdict === 'fail'))
    .map((criterion) => describeCriterion(isJudged ? criterion : { ...criterion, quotes: [] }))
    .join('\n\n')
}

export function describeEvidence({ evidence }: Evaluation, locate: (artifact: string) => string): string {
  return evidence.map(({ id, kind, path }) => `Evidence ${id} (${kind}): ${locate(path)}`).join('\n')
}
