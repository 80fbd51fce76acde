import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { Client, InMemoryTransport } from '@modelcontextprotocol/client'
import { globSync } from 'tinyglobby'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import manifest from '../package.json' with { type: 'json' }
import { addCommands } from '../packages/cli/src/commands/index.ts'
import type { Context } from '../packages/cli/src/context.ts'
import { createProgram } from '../packages/cli/src/program.ts'
import { describeIssue } from '../packages/core/src/schema-issue.ts'
import { createServer } from '../packages/mcp/src/server.ts'
import { Session } from '../packages/mcp/src/session.ts'
import { parseProfiles } from '../packages/profiles/src/file.ts'
import { parseConfig } from '../packages/sdk/src/project/config-schema.ts'
import { flagOf, RUN_OPTIONS, variableOf } from '../packages/sdk/src/project/options.ts'
import { LAUNCH_VARIABLE } from '../packages/sdk/src/wiring/index.ts'
import { createApp } from '../packages/ui/src/app.tsx'
import { Site } from '../packages/ui/src/site.tsx'
import bundles from '../tsdown.config.ts'
import { describeCommand } from './describe/commands.ts'
import { describeKeys } from './describe/schema.ts'
import { describeTypes } from './describe/types.ts'

vi.mock('../packages/core/src/schema-issue.ts', { spy: true })

const ROOT = path.dirname(import.meta.dirname)
const ADVICE = 'If the change is meant and breaks no user (docs/compatibility.md), run: npm run surface'

/** A reader keeps its schema to itself, but hands it over to have a mistake explained. */
function keysOfReader(readMistake: () => unknown): string[] {
  expect(readMistake).toThrow('is not a known key')
  const [schema] = vi.mocked(describeIssue).mock.lastCall!
  return describeKeys(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
}

let api: ReturnType<typeof describeTypes> | undefined

function readApi(): ReturnType<typeof describeTypes> {
  const sources = bundles.find(({ name }) => name === 'types')!.entry as Record<string, string>
  const entries = Object.entries(sources).map(([name, file]) => [
    `proofrun/${name}`.replace('/index', ''),
    file,
  ])
  return (api ??= describeTypes(ROOT, Object.fromEntries(entries)))
}

function exported(): string[] {
  const entries = Object.entries(manifest.exports).map(([entry, target]) =>
    typeof target === 'string' ? `entry ${entry}` : `entry ${entry} (${Object.keys(target).join(', ')})`,
  )
  return [...Object.keys(manifest.bin).map((name) => `program ${name}`), ...entries, '', ...readApi().exports]
}

async function commands(): Promise<string[]> {
  const context = {} as Context
  const program = createProgram('0.0.0', context)
  await addCommands(program, context)
  return describeCommand(program)
}

function variables(): string[] {
  const sources = globSync('{packages,adapters,reporters}/*/src/**/*.{ts,tsx}', {
    cwd: ROOT,
    absolute: true,
    ignore: ['**/*.test.*', '**/testing/**', 'packages/{bench,conformance}/**'],
  })
  const named = new Set(
    sources.flatMap((file) => readFileSync(file, 'utf8').match(/\bPROOFRUN_[A-Z\d_]+/g) ?? []),
  )
  const options = Object.entries(RUN_OPTIONS).map(([name, { value, list }]) => {
    named.delete(variableOf(name))
    return `${variableOf(name)}: ${list ? 'list' : value ? 'text' : 'switch'}, as --${flagOf(name)} and run({ ${name} })`
  })
  // Only our own processes set it.
  named.delete(LAUNCH_VARIABLE)
  return [...options, ...named].toSorted()
}

async function mcpTools(): Promise<string[]> {
  const [near, far] = InMemoryTransport.createLinkedPair()
  const client = new Client({ name: 'surface', version: '1' })
  await createServer(new Session(ROOT)).connect(far)
  await client.connect(near)
  const { tools } = await client.listTools()
  await client.close()
  const described = tools.map(({ name, inputSchema, annotations }) => {
    const heading = `${name} (${annotations?.readOnlyHint ? 'reads' : 'changes'})`
    return [heading, ...describeKeys(inputSchema as z.core.JSONSchema.JSONSchema, name), ''].join('\n')
  })
  return described.toSorted()
}

function routes(): string[] {
  const handlers = createApp(new Site(ROOT)).routes.filter(({ method }) => method !== 'ALL')
  return handlers.map((route) => `${route.path} ${route.method}`).toSorted()
}

const REPORTS: Record<string, () => string[] | Promise<string[]>> = {
  'exports.txt': exported,
  'types.txt': () => readApi().declarations,
  'commands.txt': commands,
  'config.txt': () => keysOfReader(() => parseConfig({ mistake: true }, 'config')),
  'profiles.txt': () => keysOfReader(() => parseProfiles('mistake: true')),
  'variables.txt': variables,
  'mcp.txt': mcpTools,
  'routes.txt': routes,
}

// Not a Vitest snapshot, which writes itself when it is missing.
test.each(Object.keys(REPORTS))('the product matches surface/%s', { timeout: 300_000 }, async (name) => {
  const file = path.join(import.meta.dirname, 'surface', name)
  const text = `${(await REPORTS[name]()).join('\n').trim()}\n`
  if (process.env.REWRITE_SURFACE === '1') writeFileSync(file, text)
  expect(text, ADVICE).toBe(existsSync(file) ? readFileSync(file, 'utf8') : '')
})
