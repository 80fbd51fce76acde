import path from 'node:path'
import { messageOf, relativePath } from '@proofrun/results'
import type { RunnerName } from '../project/runner-names.ts'
import { loadProject } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { VERSION } from '../project/version.ts'
import { mcpEntry } from './generated/agents.ts'
import { installedIn, layoutOf } from './layout.ts'
import { chooseRunner } from './runner/find.ts'

/** What the command line and the MCP server offer, which only they know. */
interface Offer<Command, Tool> {
  commands: Command[]
  tools: readonly Tool[]
}

export interface AgentManifest<Command, Tool> extends Offer<Command, Tool> {
  schemaVersion: 1
  version: string
  root: string
  runner: { name: RunnerName; version: string; wired: boolean } | { error: string; wired: false }
  config: { file: string | null; loads: boolean; error?: string }
  /** How to start the MCP server from the root. */
  mcp: { command: string; args: string[] }
  /** The folders of the installed package's pages and skills, from the root. */
  docs?: string
  skills?: string
  next: string
}

function runnerAt(root: string, wanted?: RunnerName): AgentManifest<never, never>['runner'] {
  try {
    const { name, version, wiredIn } = chooseRunner(layoutOf(root), wanted)
    return { name, version, wired: !!wiredIn }
  } catch (error) {
    return { error: messageOf(error), wired: false }
  }
}

/** What a coding agent needs to start. It writes nothing, and describes a broken project as well as a sound one. */
export async function agentManifest<Command, Tool>(
  root: string,
  { runner: wanted, ...offer }: Offer<Command, Tool> & { runner?: RunnerName },
): Promise<AgentManifest<Command, Tool>> {
  const place = placeOf(root)
  const error = await loadProject(place).then(() => undefined, messageOf)
  const runner = runnerAt(root, wanted)
  const installed = installedIn(root, 'proofrun')
  const inPackage = (name: string): string | undefined =>
    installed && relativePath(root, path.join(installed, name))
  return {
    schemaVersion: 1,
    version: VERSION,
    root,
    runner,
    config: {
      file: place.configFile ? relativePath(root, place.configFile) : null,
      loads: error === undefined,
      error,
    },
    mcp: mcpEntry(root),
    docs: inPackage('docs'),
    skills: inPackage('skills'),
    ...offer,
    next: `npx proofrun ${error !== undefined || 'error' in runner ? 'doctor' : runner.wired ? 'run' : 'init'}`,
  }
}
