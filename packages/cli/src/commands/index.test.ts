import { Command } from 'commander'
import { expect, test } from 'vitest'
import type { Context } from '../context.ts'
import { addCommands } from './index.ts'

async function namesFor(name?: string): Promise<string[]> {
  const program = new Command()
  await addCommands(program, {} as Context, name)
  return program.commands.map((command) => command.name())
}

test('each command is loaded without the rest, and any other word loads all', async () => {
  const all = await namesFor()
  expect(await namesFor('inspect')).toEqual(['inspect'])
  for (const name of all) {
    const loaded = await namesFor(name)
    expect(loaded).toContain(name)
    expect(loaded, name).not.toEqual(all)
  }
  for (const word of ['--help', 'help', 'inspcet']) expect(await namesFor(word)).toEqual(all)
}, 120_000)
