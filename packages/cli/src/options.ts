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

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** An ISO date, with or without a time, or an age such as `12h`. */
export function pointInTime(text: string): Date {
  const [, amount, unit = ''] = /^(\d+)([a-z])$/.exec(text) ?? []
  // Date would take nearly anything else too: "3" is March 2001.
  const time = /^\d{4}-\d\d-\d\d(T|$)/.test(text)
    ? new Date(text)
    : new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? NaN))
  if (!Number.isNaN(time.getTime())) return time
  throw new InvalidArgumentError('Give a date such as 2026-01-31, or an age such as 30m, 12h, 7d or 2w.')
}
