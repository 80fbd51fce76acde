import { usageError } from '@proofrun/results'
import { acceptBaselines, importBaselines, pruneBaselinesAt, reviewBaselines } from '@proofrun/sdk/baselines'
import { openRun } from '@proofrun/sdk/runs'
import { type Command, Option } from 'commander'
import type { Context } from '../context.ts'
import { repeatable, runArgument } from '../options.ts'
import { answer } from '../output.ts'
import { withProgress } from '../progress.ts'
import { acceptedText, adoptionText, pruningText, reviewText } from '../text/baselines.ts'

interface Options {
  json?: boolean
  new?: boolean
  all?: boolean
  test?: string[]
  project?: string
  dryRun?: boolean
}

export function addBaselinesCommand(program: Command, context: Context): void {
  const baselines = program.command('baselines').description('review, accept, import and remove screenshots')
  const { root } = context
  const command = (name: string, description: string): Command =>
    baselines.command(name).description(description).addArgument(runArgument()).option('--json', 'print JSON')

  command('review', "list a run's screenshots beside the target cards of their cases")
    .option('--new', 'only those that were missing, different or written')
    .action(async (name: string, { json, new: onlyNew = false }: Options) => {
      const run = await openRun(name, context)
      const tests = reviewBaselines(root, run, onlyNew)
      answer(context, json, { run: run.name, tests }, () => reviewText(tests, run.name, context.cwd))
    })

  command('accept', "make a run's pictures the baselines that it found missing or different")
    .addOption(new Option('--all', 'of every test').conflicts('test'))
    .option('--test <n|id>', 'of one test, by its number (from 0) or its id; may be repeated', repeatable)
    .action(async (name: string, { json, all, test }: Options) => {
      if (!all && !test) {
        throw usageError(
          'Say what to accept, with --all or --test <n|id>. See the pictures with: npx proofrun baselines review --new',
        )
      }
      const accepted = acceptBaselines(root, await openRun(name, context), test)
      answer(context, json, { accepted }, () => acceptedText(accepted))
    })

  command(
    'import',
    "copy Playwright's *-snapshots to the baselines that a run missed; exits 1 if one is left",
  )
    .option('--project <name>', 'the Playwright project whose images to take')
    .action(async (name: string, { json, project }: Options) => {
      const { result } = await openRun(name, context)
      const adoption = await withProgress('Importing baselines', () => importBaselines(root, result, project))
      answer(context, json, adoption, adoptionText)
      if (adoption.unmatched.length > 0) process.exitCode = 1
    })

  command('prune', 'remove the baselines that a complete, unfiltered run did not use')
    .option('--dry-run', 'list them, and remove nothing')
    .action(async (name: string, { json, dryRun = false }: Options) => {
      const run = await openRun(name, context)
      const pruning = await withProgress('Looking for unused baselines', () =>
        pruneBaselinesAt(root, run.result, dryRun),
      )
      answer(context, json, pruning, () => pruningText(pruning, run.name, dryRun))
    })
}
