import { usageError } from '@proofrun/results'

export const PINS_MODES = ['update', 'frozen', 'off'] as const
/** Such a name is safe for a folder on every system. */
export const RUN_ID: RegExp = /^\w(?:[\w.-]{0,98}\w)?$/

/** What can change from one run to the next. Each is also a flag of `proofrun run` and an environment variable. */
export interface RunOptions {
  /** The environment of `profiles.yaml` to test. */
  env?: string
  profile?: string[]
  skipProfile?: string[]
  profileTag?: string[]
  /** Only profiles that have a saved login, or need none. */
  loggedIn?: boolean
  /** Names from the config's `targets`. */
  target?: string[]
  suite?: string[]
  tag?: string[]
  /** A regular expression over each test's id and tags. */
  grep?: string
  lastFailed?: boolean
  /** Leaves out the tests that declare writes, and stops any other write. */
  readOnly?: boolean
  /** The name of the protected environment that tests may write to. */
  allowWrites?: string
  /** Test titles, or `all`. */
  updateBaselines?: string[]
  pins?: 'update' | 'frozen' | 'off'
  runId?: string
  headed?: boolean
  /** Writes the current step under each video. It turns `recording` on if that is off. */
  stepText?: boolean
  browserPath?: string
  ffmpegPath?: string
}

interface Option {
  /** How the help shows its value. Absent for a switch. */
  value?: string
  list?: boolean
  help: string
  /** Gives what a wrong value should have been. */
  check?(this: void, text: string): string | false
}

function regExpMistake(text: string): string | false {
  try {
    return !new RegExp(text)
  } catch {
    return 'a valid regular expression'
  }
}

export const RUN_OPTIONS: Record<keyof RunOptions, Option> = {
  env: { value: 'name', help: 'the environment of profiles.yaml to test' },
  profile: { value: 'ids', list: true, help: 'only these profiles' },
  skipProfile: { value: 'ids', list: true, help: 'not these profiles' },
  profileTag: { value: 'tags', list: true, help: 'only profiles with one of these tags' },
  loggedIn: { help: 'only profiles that have a saved login, or need none' },
  target: { value: 'names', list: true, help: 'only these targets of the config' },
  suite: { value: 'names', list: true, help: 'only tests in one of these suites' },
  tag: { value: 'tags', list: true, help: 'only tests with one of these tags' },
  grep: { value: 'pattern', help: 'only tests whose id or tags match', check: regExpMistake },
  lastFailed: { help: 'only tests that did not pass in the last run' },
  readOnly: { help: 'leave out tests that write, and stop any other write' },
  allowWrites: { value: 'env', help: 'let tests write to this protected environment' },
  updateBaselines: { value: 'titles', list: true, help: 'rewrite the baselines of these tests, or of "all"' },
  pins: {
    value: 'mode',
    help: 'update, frozen or off',
    check: (text) => !PINS_MODES.some((mode) => mode === text) && 'update, frozen or off',
  },
  runId: {
    value: 'id',
    help: "the name of the run's folder",
    check: (text) =>
      (!RUN_ID.test(text) || text === 'latest') &&
      'up to 100 letters, digits, dots, dashes and underscores, and not "latest"',
  },
  headed: { help: 'show the browser' },
  stepText: { help: 'record videos, with the current step written under them' },
  ffmpegPath: { value: 'file', help: 'the ffmpeg that encodes videos' },
  browserPath: { value: 'file', help: 'the Chromium, Chrome or Edge to use' },
}

const SWITCHES: Record<string, boolean | undefined> = {
  1: true,
  true: true,
  yes: true,
  on: true,
  0: false,
  false: false,
  no: false,
  off: false,
}

export const flagOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
export const variableOf = (name: string): string =>
  `PROOFRUN_${flagOf(name).replaceAll('-', '_').toUpperCase()}`

export function isSet(text: string | undefined): boolean {
  return !!text && SWITCHES[text.toLowerCase()] !== false
}

export function readOptions(env: NodeJS.ProcessEnv): RunOptions {
  const options: Record<string, unknown> = {}
  for (const [name, { value, list, check }] of Object.entries(RUN_OPTIONS)) {
    const text = env[variableOf(name)]?.trim()
    if (!text) continue
    const wanted = value ? check?.(text) : SWITCHES[text.toLowerCase()] === undefined && '1 or 0'
    if (wanted)
      throw usageError(
        `The option ${flagOf(name)} (${variableOf(name)}) must be ${wanted}, but it is "${text}".`,
      )
    const parsed = list
      ? text
          .split(',')
          .map((item) => item.trim())
          .filter(Boolean)
      : value
        ? text
        : isSet(text)
    if (parsed !== false) options[name] = parsed
  }
  return options
}

/** The environment variables that stand for these options. */
export function variablesFor(options: RunOptions): Record<string, string> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  return Object.fromEntries(
    given.map(([name, value]) => [
      variableOf(name),
      typeof value === 'boolean' ? String(Number(value)) : String(value),
    ]),
  )
}

export function pinsModeOf({ pins }: RunOptions): NonNullable<RunOptions['pins']> {
  return pins ?? (isSet(process.env.CI) ? 'frozen' : 'update')
}
