import type { ChildProcess } from 'node:child_process'
import { flagOf, RUN_OPTIONS, variableOf } from '@proofrun/sdk/project'
import { launch, type RunSettings } from '@proofrun/sdk/launch'
import { type Command, Option } from 'commander'
import { confirmWrites } from '../confirm-writes.ts'
import type { Output } from '../output.ts'

function forwardSignals(runner: ChildProcess): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => runner.kill(signal))
}

export function addRunCommand(program: Command, output: Output): void {
  const command = program
    .command('run')
    .description("Run the e2e tests in the project's Vitest or Jest.")
    .argument('[runner arguments...]', 'passed on to the runner: files, --shard, --bail, --watch')
    .addOption(
      new Option('--runner <name>', 'the runner to use, where both are set up').choices(['vitest', 'jest']),
    )
    .allowUnknownOption()

  for (const [name, { value, list, help }] of Object.entries(RUN_OPTIONS)) {
    const option = new Option(
      `--${flagOf(name)}${value ? ` <${value}>` : ''}`,
      `${help} (${variableOf(name)})`,
    )
    command.addOption(
      list ? option.argParser((text, earlier?: string[]) => [...(earlier ?? []), text]) : option,
    )
  }

  command.action(async (args: string[], settings: RunSettings) => {
    const confirmed = await confirmWrites({ ...settings, args }, output)
    process.exitCode = confirmed ? (await launch(confirmed, { onSpawn: forwardSignals })).exitCode : 130
  })
}
