import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readText, relativePath } from '@proofrun/results'
import { globSync } from 'tinyglobby'
import { z } from 'zod'
import { isPresent, NOT_EDITABLE, readExact } from '../files.ts'
import { installedIn } from '../layout.ts'
import type { Step } from '../runner/wire.ts'
import { append, applyEdits, parseJsonObject, propertyOf } from '../source.ts'
import type { Generated } from './stamp.ts'

export const MCP_FILE = '.mcp.json'

/** Claude Code reads the first. Codex and others that follow the Agent Skills format read the second. */
const SKILL_FOLDERS = ['.claude/skills', '.agents/skills']

const mcpSchema = z.object({ mcpServers: z.record(z.string(), z.unknown()).optional() })

export function skills(root: string): Generated[] {
  const installed = installedIn(root, 'proofrun')
  if (!installed) return []
  const cwd = path.join(installed, 'skills')
  const names = globSync('*/SKILL.md', { cwd }).toSorted()
  return SKILL_FOLDERS.flatMap((folder) =>
    names.map((name) => ({ file: `${folder}/${name}`, text: readText(path.join(cwd, name)) })),
  )
}

/** By path, since `npx proofrun` would fetch whatever has that name on a registry if the package were missing. */
export function mcpEntry(root: string): { command: string; args: string[] } {
  if (process.versions.pnp) return { command: 'yarn', args: ['run', 'proofrun', 'mcp'] }
  const installed = installedIn(root, 'proofrun') ?? path.join(root, 'node_modules/proofrun')
  return { command: 'node', args: [relativePath(root, path.join(installed, 'dist/cli.mjs')), 'mcp'] }
}

function serversIn(text: string): Record<string, unknown> | undefined {
  try {
    return mcpSchema.parse(JSON.parse(text.trim())).mcpServers ?? {}
  } catch {
    return undefined
  }
}

/** Adds the server, and touches no other entry. With `force` it replaces an entry of the same name. */
export function planMcp(root: string, force: boolean): Step {
  const file = MCP_FILE
  const entry = mcpEntry(root)
  const absolute = path.join(root, file)
  const text = isPresent(absolute) ? readExact(absolute) : ''
  if (text?.trim() === '')
    return {
      file,
      action: 'created',
      text: `${JSON.stringify({ mcpServers: { proofrun: entry } }, null, 2)}\n`,
    }

  const value = `{ "command": "${entry.command}", "args": [${entry.args.map((arg) => JSON.stringify(arg)).join(', ')}] }`
  const servers = text && serversIn(text)
  const whole = servers && parseJsonObject(text)
  if (!whole) {
    const doubt = text === undefined ? NOT_EDITABLE : 'it is not a JSON object of servers'
    return {
      file,
      action: 'manual',
      note: `Not edited, because ${doubt}. Add to "mcpServers":\n  "proofrun": ${value}`,
    }
  }
  if (isDeepStrictEqual(servers.proofrun, entry)) return { file, action: 'unchanged' }
  const list = propertyOf(whole, 'mcpServers')?.value
  const old = list?.type === 'ObjectExpression' ? propertyOf(list, 'proofrun')?.value : undefined
  if (old && !force)
    return { file, action: 'kept', note: `its "proofrun" entry differs; --force ${file} replaces that entry` }
  const edits = old
    ? [{ start: old.start, end: old.end, text: value }]
    : list?.type === 'ObjectExpression'
      ? append(text, list, `"proofrun": ${value}`)
      : append(text, whole, `"mcpServers": { "proofrun": ${value} }`)
  return { file, action: 'edited', note: 'set the server "proofrun"', text: applyEdits(text, edits) }
}
