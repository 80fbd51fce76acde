import { type RunFilter, runStatusSchema } from '@proofrun/results'
import { pointInTime, projectRuns, SINCE_ADVICE } from '@proofrun/sdk/runs'
import { runsText } from '@proofrun/terminal'
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Context } from '../context.ts'
import { wholeNumber } from '../options.ts'
import { jsonText } from '../output.ts'

function parseSince(text: string): Date {
  const time = pointInTime(text)
  if (time) return time
  throw new InvalidArgumentError(`${SINCE_ADVICE}.`)
}

export function addRunsCommand(program: Command, context: Context): void {
  program
    .command('runs')
    .description("list the project's runs, newest first")
    .option('--json', 'print JSON')
    .addOption(new Option('--status <status>', 'only runs with this status').choices(runStatusSchema.options))
    .option('--test <text>', 'the history of the tests whose id contains this text')
    .option('--target <name>', 'only runs with a test on this target')
    .option('--since <time>', 'only runs since a date (2026-01-31) or an age (30m, 12h, 7d, 2w)', parseSince)
    .option('--limit <n>', 'at most this many runs', wholeNumber(1))
    .action(async ({ json, ...filter }: RunFilter & { json?: boolean }) => {
      const list = await projectRuns(context.root, filter)
      const filtered = [filter.status, filter.test, filter.target, filter.since].some(
        (each) => each !== undefined,
      )
      context.print(json ? jsonText(list) : runsText(list, { color: context.color, filtered }))
    })
}
