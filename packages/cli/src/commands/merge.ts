import { summaryOf } from '@proofrun/terminal'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { runOption } from '../options.ts'
import { jsonText } from '../output.ts'
import { withProgress } from '../progress.ts'

export function addMergeCommand(program: Command, context: Context): void {
  program
    .command('merge')
    .description("join the shards of a run into one, and exit with that run's code")
    .argument('<runs...>', 'run folders, run ids, or folders that hold run folders')
    .addOption(runOption('runId'))
    .option('--json', 'print JSON')
    .action(async (names: string[], { runId, json }: { runId?: string; json?: boolean }) => {
      const { cwd, color } = context
      const { mergeRuns } = await import('@proofrun/sdk/merge')
      const run = await withProgress('Merging the shards', () => mergeRuns(names, { cwd, runId }))
      context.print(json ? jsonText(run.result) : summaryOf(run, { color, cwd }))
      process.exitCode = run.result.exitCode ?? 2
    })
}
