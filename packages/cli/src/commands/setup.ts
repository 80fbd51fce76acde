import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { usageError } from '@proofrun/results'
import type { DoctorOptions, InitOptions } from '@proofrun/sdk/setup'
import { Command, Option } from 'commander'
import type { Context } from '../context.ts'
import { repeatable, runnerOption } from '../options.ts'
import { answer, jsonText } from '../output.ts'
import { withProgress } from '../progress.ts'
import { doctorText, initText } from '../text/setup.ts'

interface Common {
  root?: string
  json?: boolean
}

interface CommandEntry {
  name: string
  usage: string
  description: string
  options: { flags: string; description: string }[]
}

function entriesOf(parent: Command, prefix = ''): CommandEntry[] {
  return parent.commands.flatMap((command) => {
    const name = prefix + command.name()
    const options = command.options.map(({ flags, description }) => ({ flags, description }))
    const entry = {
      name,
      usage: `proofrun ${name} ${command.usage()}`,
      description: command.description(),
      options,
    }
    return [entry, ...entriesOf(command, `${name} `)]
  })
}

function rootOf(context: Context, given: string | undefined): string {
  const folder = given === undefined ? context.root : path.resolve(context.cwd, given)
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw usageError(`There is no folder ${folder}.`)
  if (given !== undefined) process.env.PROOFRUN_ROOT = folder
  return folder
}

/** With `--root`, the next command may have to be run elsewhere. */
function fromHere<Answer extends { root: string; next: string }>(value: Answer, { cwd }: Context): Answer {
  const way = path.relative(cwd, value.root)
  if (way.split(path.sep).every((part) => part === '' || part === '..')) return value
  return { ...value, next: `cd ${/^[\w./-]+$/.test(way) ? way : `"${way}"`} && ${value.next}` }
}

/** `addAll` adds every command to a program, for the manifest. */
export function addSetupCommands(
  program: Command,
  context: Context,
  addAll: (program: Command, context: Context) => Promise<void>,
): void {
  const add = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option(
        '--root <folder>',
        "the project's folder; the nearest with a Proofrun config, profiles.yaml or package.json by default",
      )
      .addOption(runnerOption())
      .option('--json', 'print JSON')

  add('init', 'set the project up: a config, a first test, and one line in the config of its runner')
    .option('--github', 'also write a GitHub Actions workflow')
    .option('--skills', 'also install the MCP entry and the skills for coding agents')
    .option('--update', 'rewrite generated files that are out of date and were not edited')
    .option('--force <file>', 'replace this file with the generated one; may be repeated', repeatable)
    .addOption(
      new Option('--agent', 'print a JSON manifest for a coding agent, and write nothing').conflicts([
        'github',
        'skills',
        'update',
        'force',
      ]),
    )
    .action(async ({ root: given, json, agent, ...options }: Common & InitOptions & { agent?: boolean }) => {
      const root = rootOf(context, given)
      const { agentManifest, init } = await import('@proofrun/sdk/setup')
      if (agent) {
        const all = new Command()
        const [{ TOOLS }] = await Promise.all([import('@proofrun/mcp'), addAll(all, context)])
        const offer = { runner: options.runner, commands: entriesOf(all), tools: TOOLS }
        return context.print(jsonText(await agentManifest(root, offer)))
      }
      // As init prints it, from the root, or as a shell completes it.
      const force = options.force?.map((file) =>
        existsSync(path.resolve(root, file)) || !existsSync(path.resolve(context.cwd, file))
          ? file
          : path.resolve(context.cwd, file),
      )
      const done = await init(root, { ...options, force })
      answer(context, json, done, (value) => initText(fromHere(value, context)))
    })

  add('doctor', 'check the machine and the project, and name each fix; exits 1 on an error')
    .option('--ask-model', 'also send the model one question, which may cost money')
    .action(async ({ root: given, json, ...options }: Common & DoctorOptions) => {
      const root = rootOf(context, given)
      const { doctor } = await import('@proofrun/sdk/setup')
      const diagnosis = await withProgress('Checking', (onProgress) =>
        doctor(root, { ...options, onProgress }),
      )
      answer(context, json, diagnosis, (value) => doctorText(fromHere(value, context)))
      if (!diagnosis.ok) process.exitCode = 1
    })
}
