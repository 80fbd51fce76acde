const spellings = (flag: string): string[] =>
  flag.length === 1 ? [`-${flag}`] : [`--${flag}`, `--${flag.replaceAll(/[A-Z]/g, '-$&').toLowerCase()}`]

/** The text after the first of these flags on Jest's command line, or undefined when there is none. */
export function flagValue(...flags: string[]): string | undefined {
  const args = process.argv.slice(2)
  const names = flags.flatMap(spellings)
  for (const [index, arg] of args.entries()) {
    const [, name = '', value] = /^(-\w|--[\w-]+)(?:=?(.+))?$/.exec(arg) ?? []
    if (names.includes(name)) return value ?? args[index + 1] ?? ''
  }
  return undefined
}

export const hasFlag = (...flags: string[]): boolean => flagValue(...flags) !== undefined
