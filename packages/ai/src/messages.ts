import type { CriterionResult, Evaluation } from '@proofrun/results'
import { type PinKey, PINS_VERSION } from './pins/file.ts'

const CONFIGURE = 'Set `ai: { model }` or `ai: { judge }` in the Proofrun config'

/** Why no pin could have decided. */
const OBSTACLES = {
  evidence: `A pin can stand in for it only when the evidence is "aria" alone. ${CONFIGURE}.`,
  off: `The \`pins\` option is off. ${CONFIGURE}, or run without that option.`,
}

export function describeNoJudge(
  keys: readonly PinKey[],
  pinsFile: string,
  obstacle: keyof typeof OBSTACLES | undefined,
): string {
  if (obstacle) return `No judge is configured. ${OBSTACLES[obstacle]}`
  const entries = keys.map(({ test, claim, scope }) => {
    const key = JSON.stringify({ test, claim, scope }, undefined, 1).replace(/\n */g, ' ').slice(0, -2)
    return `       ${key},\n         "pin": [{ "find": { "role": "…" }, "are": [{ "text": "…" }] }] }`
  })
  return [
    'There is no pin, and no judge is configured. Either will do:',
    `  1. ${CONFIGURE}.`,
    `  2. Write the pin from the evidence below, in ${pinsFile}:`,
    `     { "schemaVersion": ${PINS_VERSION}, "pins": [`,
    entries.join(',\n'),
    '     ] }',
  ].join('\n')
}

function describeCriterion({ id, requirement, verdict, reason, quotes }: CriterionResult): string {
  const cited = quotes
    .filter(({ text }) => text)
    .map(({ evidence, text }) => `${evidence}: ${JSON.stringify(text)}`)
  return [`${id} (${verdict}): ${requirement}`, ...reason.split('\n'), ...cited].join('\n  ')
}

/** The criteria that kept a check from passing. A pin's reason already shows what it found. */
export function describeCriteria({ criteria, source }: Evaluation): string {
  return criteria
    .filter(({ verdict }) => verdict !== 'pass')
    .map((criterion) => describeCriterion(source === 'pin' ? { ...criterion, quotes: [] } : criterion))
    .join('\n\n')
}

export function describeEvidence({ evidence }: Evaluation, locate: (artifact: string) => string): string {
  return evidence.map(({ id, kind, path }) => `Evidence ${id} (${kind}): ${locate(path)}`).join('\n')
}
