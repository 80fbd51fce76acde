import { plural, type Serving } from '@proofrun/results'
import { entryText, type RunKnowledge, statusText, type StepBriefs } from '@proofrun/sdk/knowledge'
import { indent, lines, oneLine, paragraphs } from '@proofrun/terminal'
import { damageText, next } from './knowledge-parts.ts'
import { table } from './table.ts'

function traceText(trace: Serving[]): string {
  if (trace.length === 0) return 'No record matched.'
  const rows = trace.map(({ id, channel, rank, score, tokens, served, canary, cut }) => [
    channel,
    String(rank),
    channel === 'policy' ? '-' : String(score),
    String(tokens),
    id,
    served ? `served${canary ? ' as a canary' : ''}` : `cut: ${cut}`,
  ])
  return table([['CHANNEL', 'RANK', 'SCORE', 'TOKENS', 'RECORD', 'RESULT'], ...rows])
}

export function whyText({ test, acts }: StepBriefs, runName: string): string {
  const blocks = acts.map(({ step, instruction, turns }) => {
    const briefs = turns.map(({ knowledge, source }) => {
      if (knowledge) return traceText(knowledge)
      return source === 'replayed' ? 'Replayed, so no brief was made.' : 'No brief was recorded.'
    })
    const told = turns.map(({ sentence, screen, knowledge }, at) => {
      const same = knowledge?.length && briefs[at] === briefs[at - 1]
      return lines([oneLine(`On ${screen}: ${sentence}`), indent(same ? 'The same brief.' : briefs[at]!)])
    })
    return lines([oneLine(`Step ${step ?? '(not recorded)'}: ${instruction}`), indent(lines(told))])
  })
  const first = acts.flatMap(({ turns }) => turns.flatMap(({ knowledge = [] }) => knowledge))[0]
  return paragraphs([
    oneLine(test),
    ...blocks,
    first ? next('Read one', 'show', first.id) : next('See the whole run', 'run', runName),
  ])
}

export function runText({ run, used, learned, entries, damaged }: RunKnowledge, runName: string): string {
  const section = (heading: string, rows: string[][]): string | false =>
    rows.length > 0 && lines([heading, indent(table(rows))])
  const place = used[0]?.steps[0]
  const step = place?.step === undefined ? [] : ['--step', String(place.step)]
  const otherwise = learned[0] ? next('Read one', 'show', learned[0].id) : next('List the records', 'list')
  return paragraphs([
    `Run ${run} used ${plural(used.length, 'record')} and learned ${learned.length}.`,
    section(
      'Used',
      used.map(({ id, title, canary, steps }) => [
        id,
        `${plural(steps.length, 'step')}${canary ? ', canary' : ''}`,
        title,
      ]),
    ),
    section(
      'Learned',
      learned.map((record) => [record.id, `now ${statusText(record)}`, record.title]),
    ),
    section(
      'Concluded',
      entries.map((entry) => [entry.record, entryText(entry)]),
    ),
    damageText(damaged),
    place ? next('See why', 'why', runName, '--test', String(place.index), ...step) : otherwise,
  ])
}
