// The arguments and options that several commands have, so that each is spelled and described once.
import { flagOf, RUN_OPTIONS, RUNNERS, variableOf } from '@proofrun/sdk/project'
import { Argument, InvalidArgumentError, Option } from 'commander'

export const RUN_HELP = 'a run folder, a run id or "latest"'

export const runArgument = (name = 'run'): Argument => new Argument(`[${name}]`, RUN_HELP).default('latest')

export const runnerOption = (): Option =>
  new Option('--runner <name>', 'the runner, where the project has both').choices(RUNNERS)

/** The flag of a run option. */
export function runOption(name: keyof typeof RUN_OPTIONS): Option {
  const { value, list, help } = RUN_OPTIONS[name]
  const option = new Option(`--${flagOf(name)}${value ? ` <${value}>` : ''}`, `${help} (${variableOf(name)})`)
  return list ? option.argParser(repeatable) : option
}

/** The parser of an option that may be given several times. */
export const repeatable = (text: string, earlier: string[] = []): string[] => [...earlier, text]

/** A parser of whole numbers from `least` up. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from ${least} up.`)
  }
}
