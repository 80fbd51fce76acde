import { diffMarkdown, diffText } from '@proofrun/diff'
import { diffRuns, inspectCommand } from '@proofrun/results'
import { openRun } from '@proofrun/sdk/runs'
import { type Command, Option } from 'commander'
import type { Context } from '../context.ts'
import { runArgument } from '../options.ts'
import { answer } from '../output.ts'

export function addDiffCommand(program: Command, context: Context): void {
  program
    .command('diff')
    .description('show what changed from one run to another')
    .argument('<before>', 'a run folder or a run id')
    .addArgument(runArgument('after'))
    .option('--json', 'print JSON')
    .addOption(new Option('--markdown', 'print Markdown, for a comment or a job summary').conflicts('json'))
    .action(
      async (first: string, second: string, { json, markdown }: { json?: boolean; markdown?: boolean }) => {
        const [before, after] = [await openRun(first, context), await openRun(second, context)]
        answer(context, json, diffRuns(before.result, after.result), (diff) =>
          markdown ? diffMarkdown(diff) : `${diffText(diff)}\n\nNext: ${inspectCommand(after.name)}`,
        )
      },
    )
}
