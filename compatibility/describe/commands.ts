import type { Argument, Command, Option } from 'commander'

function valuesOf({ argChoices, defaultValue }: Argument | Option): string {
  const choices = argChoices ? `, one of ${argChoices.join(' | ')}` : ''
  return defaultValue === undefined ? choices : `${choices}, default ${JSON.stringify(defaultValue)}`
}

function argumentLine(argument: Argument): string {
  const name = `${argument.name()}${argument.variadic ? '...' : ''}`
  return `${argument.required ? `<${name}>` : `[${name}]`}${valuesOf(argument)}`
}

const optionLine = (option: Option): string =>
  `${option.flags}${valuesOf(option)}${option.mandatory ? ', required' : ''}`

/** Each line starts with its command, so that a diff shows whose flag changed. */
export function describeCommand(command: Command, above = ''): string[] {
  const name = above + [command.name(), ...command.aliases()].join('|')
  const parts = [
    ...command.registeredArguments.map(argumentLine),
    ...command.options.map(optionLine).toSorted(),
  ]
  const below = command.commands.toSorted((a, b) => (a.name() < b.name() ? -1 : 1))
  return [
    name,
    ...parts.map((part) => `${name} ${part}`),
    ...below.flatMap((each) => ['', ...describeCommand(each, `${name} `)]),
  ]
}
