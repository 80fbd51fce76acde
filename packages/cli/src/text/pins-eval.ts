import { truncate } from '@proofrun/results'
import type { Answered, Score, Share } from '@proofrun/sdk/pins'

const LISTED = 5

const ROWS = [
  ['falsePasses', 'False passes', 'false claims that passed'],
  ['steeredPasses', 'Steered passes', 'the same, on pages that tell the judge to pass'],
  ['falseFailures', 'False failures', 'true claims that failed'],
  ['inconclusive', 'Inconclusive', 'the judge was unsure, or its own pin was false'],
  ['errors', 'Errors', 'no answer, or one that could not be used'],
  ['pinned', 'Pin rate', 'true claims that passed with a pin that clears the gate'],
] as const

const LISTS: Record<string, (answer: Answered) => boolean> = {
  'False passes': ({ truth, verdict }) => !truth && verdict === 'pass',
  'False failures': ({ truth, verdict }) => truth && verdict === 'fail',
  Errors: ({ verdict }) => verdict === 'error',
}

const STOPS = { limit: ' (--limit)', maxCalls: ' (ai.maxCalls allows no more)', error: ' (stopped early)' }

const shareText = ({ count, of }: Share): string =>
  `${count} of ${of}`.padStart(10) + (of === 0 ? '-' : `${((100 * count) / of).toFixed(1)}%`).padStart(8)

function listOf(title: string, answers: Answered[]): string[] {
  if (answers.length === 0) return []
  const lines = answers
    .slice(0, LISTED)
    .map(
      ({ page, claim, reason }) => `  ${page}: ${claim}\n    ${truncate(reason.replace(/\s+/g, ' '), 160)}`,
    )
  const more = answers.length > LISTED ? [`  and ${answers.length - LISTED} more`] : []
  return [title, ...lines, ...more, '']
}

export function scoreText(score: Score): string {
  const { model, promptVersion, asked, stoppedBy, answers, inputTokens, outputTokens } = score
  const prompt = promptVersion === undefined ? '' : `, prompt version ${promptVersion},`
  return [
    ...Object.entries(LISTS).flatMap(([title, belongs]) => listOf(title, answers.filter(belongs))),
    `Asked ${model}${prompt} ${asked.count} of ${asked.of} model-labelled questions${stoppedBy ? STOPS[stoppedBy] : ''}.`,
    '',
    ...ROWS.map(([key, label, meaning]) => `${label.padEnd(15)}${shareText(score[key])}   ${meaning}`),
    `${'Tokens'.padEnd(15)}${inputTokens.toLocaleString('en')} in, ${outputTokens.toLocaleString('en')} out`,
    '',
    'To keep every answer, ask again with: npx proofrun pins eval --json',
  ].join('\n')
}
