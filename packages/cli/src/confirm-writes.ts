import { createInterface } from 'node:readline'
import { plural } from '@proofrun/results'
import type { RunSettings } from '@proofrun/sdk/launch'
import { isSet } from '@proofrun/sdk/project'
import { indent, lines, oneLine, paragraphs, styleOf, terminalText } from '@proofrun/terminal'
import type { Output } from './output.ts'

/** The line that a person types. Empty at the end of input, and undefined for Ctrl+C. */
function ask(prompt: string): Promise<string | undefined> {
  const reader = createInterface({ input: process.stdin, output: process.stdout })
  return new Promise<string | undefined>((resolve) => {
    reader.on('close', () => resolve('')).on('SIGINT', () => resolve(undefined))
    reader.question(prompt, resolve)
  }).finally(() => reader.close())
}

/** The settings, with `allowWrites` if a person at a terminal confirms it. Undefined when they cancel the run. */
export async function confirmWrites(settings: RunSettings, output: Output): Promise<RunSettings | undefined> {
  const hasPerson = process.stdin.isTTY && process.stdout.isTTY && !isSet(process.env.CI)
  if (!hasPerson) return settings
  const { writersOf } = await import('@proofrun/sdk/writers')
  const writers = await writersOf(settings)
  if (!writers) return settings

  const { env, profiles, testIds } = writers
  const listed = (items: string[]): string => indent(terminalText(lines(items.map(oneLine))))
  const warning = `${plural(testIds.length, 'test')} would change data in "${env}", which is protected:`
  output.print(
    paragraphs([
      lines([styleOf(output.color).paint('red', warning), listed(testIds)]),
      `${lines(['At:', listed(profiles.map(({ id, baseURL }) => `${baseURL} (${id})`))])}\n`,
    ]),
  )
  const answer = await ask(`Type "${env}" to run them, or press Enter to run only the others: `)
  if (answer === undefined) return undefined
  if (answer.trim() === env) return { ...settings, allowWrites: env }
  output.print('Not confirmed, so these tests will not run.')
  return settings
}
