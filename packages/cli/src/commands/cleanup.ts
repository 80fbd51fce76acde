import { firstLine, plural, shellWord } from '@proofrun/results'
import {
  type Journal,
  type JournalEntry,
  type LeftoversRequest,
  reviewLeftovers,
} from '@proofrun/sdk/leftovers'
import { indent, lines, oneLine, paragraphs, type Style, styleOf, terminalText } from '@proofrun/terminal'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { jsonText } from '../output.ts'

export function addCleanupCommand(program: Command, context: Context): void {
  program
    .command('cleanup')
    .description('list what tests made and could not remove')
    .option('--env <name>', 'only in this environment')
    .option('--forget [ids...]', 'take these, or all, off the list once you have removed them')
    .option('--json', 'print JSON')
    .action(async ({ json, ...request }: LeftoversRequest & { json?: boolean }) => {
      const journal = await reviewLeftovers(context.root, request)
      context.print(json ? jsonText(journal) : journalText(journal, request, styleOf(context.color)))
    })
}

function entryText(
  { id, label, env, profile, testId, runId, addedAt, error }: JournalEntry,
  style: Style,
): string {
  const facts = [
    `${id}, in ${env} (${profile}), since ${addedAt.slice(0, 19).replace('T', ' ')} UTC`,
    `Made by ${oneLine(testId)}, in run ${runId}`,
    error === undefined ? 'Its removal never ran, or never ended.' : firstLine(error),
  ]
  return `${style.paint('red', `✗ ${terminalText(oneLine(label))}`)}\n${indent(terminalText(lines(facts)))}`
}

function journalText(
  { leftovers, unreadable }: Journal,
  { env, forget }: LeftoversRequest,
  style: Style,
): string {
  const damage = terminalText(lines(unreadable))
  const count = plural(leftovers.length, 'leftover')
  if (forget)
    return paragraphs([
      damage,
      `Forgot ${count}. Nothing was removed from the app.`,
      'See what is left: npx proofrun cleanup',
    ])
  if (leftovers.length === 0)
    return paragraphs([
      damage,
      `No leftovers${damage ? ' could be read' : ''}${env ? ` in ${terminalText(env)}` : ''}.`,
      'Next: npx proofrun run',
    ])
  const envs = [...new Set(leftovers.map((entry) => entry.env))]
  const commands = envs.map((each) => terminalText(`npx proofrun cleanup --env ${shellWord(each)} --forget`))
  return paragraphs([
    ...leftovers.map((entry) => entryText(entry, style)),
    damage,
    `${count}. Remove from the app what is still there, then:\n${indent(lines(commands))}`,
  ])
}
