import type { ChildProcess } from 'node:child_process'
import { RUN_OPTIONS } from '@proofrun/sdk/project'
import { launch, type RunSettings } from '@proofrun/sdk/launch'
import type { Command } from 'commander'
import { confirmWrites } from '../confirm-writes.ts'
import { runnerOption, runOption } from '../options.ts'
import type { Output } from '../output.ts'

function forwardSignals(runner: ChildProcess): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => runner.kill(signal))
}

export function addRunCommand(program: Command, output: Output): void {
  const command = program
    .command('run')
    .description("run the e2e tests in the project's Vitest or Jest")
    .argument('[runner arguments...]', 'passed on to the runner: files, --shard, --bail, --watch')
    .addOption(runnerOption())
    .allowUnknownOption()

  for (const name of Object.keys(RUN_OPTIONS)) command.addOption(runOption(name as keyof typeof RUN_OPTIONS))

  command.action(async (args: string[], settings: RunSettings) => {
    const confirmed = await confirmWrites({ ...settings, args }, output)
    process.exitCode = confirmed ? (await launch(confirmed, { onSpawn: forwardSignals })).exitCode : 130
  })
}
