import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { TOOLS } from '@proofrun/mcp'
import { addCase } from '@proofrun/sdk/authoring'
import { describe, expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { addCommands } from './commands/index.ts'
import type { Context } from './context.ts'
import { createProgram } from './program.ts'

const FOLDER = path.join(import.meta.dirname, '../../../skills')
const names = readdirSync(FOLDER)
const textOf = (name: string): string => readFileSync(path.join(FOLDER, name, 'SKILL.md'), 'utf8')
const found = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1]!)

const context = {} as Context
const program = createProgram('1.2.3', context)
await addCommands(program, context)

describe.for(names)('%s', (name) => {
  const text = textOf(name)

  test('has standard front matter, is short, and says what a person decides', () => {
    expect(parse(text.split('---\n')[1]!)).toEqual({
      name,
      description: expect.stringMatching(/^.{40,1024}$/),
    })
    expect(text.split(/\s+/).length).toBeLessThan(600)
    expect(text).toContain('A person decides')
  })

  test('names only tools and skills that exist', () => {
    const tools = found(text, /`([a-z]+(?:_[a-z]+)+)`/g)
    expect(tools).not.toEqual([])
    expect(TOOLS.map((tool) => tool.name)).toEqual(expect.arrayContaining(tools))
    expect(names).toEqual(expect.arrayContaining(found(text, /(?<!`)\b(proofrun-[a-z-]+)/g)))
  })

  test('names only commands and flags that exist', () => {
    const lines = found(text, /`npx proofrun ([^`]+)`/g)
    expect(lines).not.toEqual([])
    for (const line of lines) {
      const words = line.split(/\s+/)
      let command: typeof program | undefined = program
      while (command?.commands.length) {
        const word = words.shift()
        command = command.commands.find((each) => each.name() === word)
      }
      const flags = words.filter((word) => word.startsWith('--'))
      expect({ line, flags: command?.options.map(({ long }) => long) }).toEqual({
        line,
        flags: expect.arrayContaining(flags),
      })
      expect(command).toBeDefined()
    }
  })
})

test('the case that a skill shows is a valid one', async () => {
  const root = mkdtempSync(path.join(os.tmpdir(), 'skills-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const [text] = found(textOf('proofrun-write-case'), /````md\n([^]*?)````/g)
  expect(await addCase(root, { id: 'price', text: text! })).toEqual({ id: 'price', file: 'cases/price.md' })
})
