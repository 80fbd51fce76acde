import { errorCode, isProofrunError, messageOf } from '@proofrun/results'
import { terminalText } from '@proofrun/terminal'
import { Command, CommanderError } from 'commander'
import type { Output } from './output.ts'

/** A program that throws its usage errors. Commands added with `.command()` inherit that. */
export function createProgram(version: string, output: Output): Command {
  return new Command('proofrun')
    .description('Run end-to-end tests and read their results.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: (text) => output.print(text.trimEnd()), writeErr: () => {} })
}

/** Runs one command line. False means that it failed, and that the reason was printed. */
export async function runProgram(program: Command, args: string[], output: Output): Promise<boolean> {
  try {
    await program.parseAsync(args, { from: 'user' })
    return true
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return true
    output.warn(terminalText(explain(error, program)))
    return false
  }
}

function explain(error: unknown, program: Command): string {
  if (error instanceof CommanderError) return commanderSentence(error, program)
  // Only a bug of ours deserves a stack.
  const expected = isProofrunError(error) || errorCode(error) !== undefined
  return !expected && error instanceof Error && error.stack ? error.stack : messageOf(error)
}

function commanderSentence({ code, message }: CommanderError, program: Command): string {
  const chain = chosenIn(program)
  const help = `npx ${chain.map((command) => command.name()).join(' ')} --help`
  if (code === 'commander.help') {
    const names = chain.at(-1)!.commands.map((command) => command.name())
    return `Name one of the commands ${names.join(', ')}, or see: ${help}`
  }
  const [problem = '', suggestion] = message.replace(/^error: /, '').split('\n(Did you mean ')
  const sentence = problem
    .replace(/^./, (letter) => letter.toUpperCase())
    .replace(/\. (\p{Lu})/u, (_match, letter: string) => `: ${letter.toLowerCase()}`)
    .replace(/\.$/, '')
  if (suggestion) return `${sentence}; did you mean ${suggestion.replace(/\)$/, '')}`
  return `${sentence}; see: ${help}`
}

/** The program, then each command that the line named. */
function chosenIn(command: Command): Command[] {
  const next = command.commands.find((each) => each.name() === command.args[0])
  return [command, ...(next ? chosenIn(next) : [])]
}
