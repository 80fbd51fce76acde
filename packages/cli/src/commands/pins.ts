import path from 'node:path'
import { parseJson, readJson, usageError } from '@proofrun/results'
import { addPin, listPins, pendingPins, pinsProjectAt, prunePins } from '@proofrun/sdk/pins'
import { openRun } from '@proofrun/sdk/runs'
import { type Command, Option } from 'commander'
import type { Context } from '../context.ts'
import { RUN_HELP, runArgument } from '../options.ts'
import { answer } from '../output.ts'
import { addedText, listText, pendingText, pruningText } from '../text/pins.ts'
import { addPinsEvalCommand } from './pins-eval.ts'

interface AddOptions {
  json?: boolean
  run: string
  criterion?: string
  pin?: string
  file?: string
}

export function addPinsCommand(program: Command, context: Context): void {
  const pins = program.command('pins').description('review, add and remove the pins of AI checks')
  const { root } = context

  pins
    .command('list')
    .description("print the project's pins as sentences")
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) =>
      answer(context, json, { pins: await listPins(root) }, listText),
    )

  pins
    .command('pending')
    .description("list a run's checks that no pin decides, with the page that each saw")
    .addArgument(runArgument())
    .option('--json', 'print JSON')
    .action(async (name: string, { json }: { json?: boolean }) => {
      const run = await openRun(name, context)
      const pending = pendingPins(root, run)
      answer(context, json, { run: run.name, pending }, () => pendingText(pending, name, context.cwd))
    })

  pins
    .command('add')
    .description('put a pin through the gate, on the page that a check saw, and save it')
    .argument('<checkId>', 'from the failure message, or from "pins pending"')
    .addOption(new Option('--pin <json>', 'the pin: a list of clauses').conflicts('file'))
    .option('--file <file>', 'a file that holds the pin, in place of --pin')
    .option('--criterion <id>', 'which claim, of a check that has several')
    .option('--run <run>', RUN_HELP, 'latest')
    .option('--json', 'print JSON')
    .action(async (checkId: string, { json, run, criterion, ...given }: AddOptions) => {
      const request = { checkId, criterion, pin: pinOf(given, context.cwd) }
      const outcome = addPin(await pinsProjectAt(root), await openRun(run, context), request)
      answer(context, json, outcome, () => addedText(outcome, run))
      if ('refusal' in outcome) process.exitCode = 1
    })

  pins
    .command('prune')
    .description('remove the pins that a complete, unfiltered run did not use')
    .addArgument(runArgument())
    .option('--dry-run', 'list them, and remove nothing')
    .option('--json', 'print JSON')
    .action(async (name: string, { json, dryRun = false }: { json?: boolean; dryRun?: boolean }) => {
      const run = await openRun(name, context)
      const pruning = await prunePins(await pinsProjectAt(root), run.result, dryRun)
      answer(context, json, pruning, () => pruningText(pruning, run.name, dryRun))
    })

  addPinsEvalCommand(pins, context)
}

function pinOf({ pin, file }: Pick<AddOptions, 'pin' | 'file'>, cwd: string): unknown {
  if (pin !== undefined) return parseJson(pin, 'The value of --pin')
  if (file !== undefined) return readJson(path.resolve(cwd, file))
  throw usageError(
    "Give the pin with --pin '<json>' or --file <file>. See how with: npx proofrun pins pending",
  )
}
