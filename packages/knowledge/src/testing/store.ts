import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { loadKnowledge } from '../store/load.ts'
import { idOf } from '../store/record-file.ts'
import { type Changes, writeChanges } from '../store/write.ts'
import type { Build, Candidate, Entry } from '../types.ts'

export { temporaryFolder } from '../../../results/src/testing/folders.ts'

export const [V1, V2, V3] = [1, 2, 3].map((ordinal): Build => ({ tag: `v${ordinal}`, ordinal }))

export function candidate(title: string, more: Partial<Candidate> = {}): Candidate {
  return { kind: 'fact', product: 'shop', title, text: title, lesson: { key: title }, ...more }
}

export function change(root: string, changes: Partial<Changes>): string[] {
  return writeChanges(root, loadKnowledge(root), { build: V1, run: 'run-1', ...changes })
}

export function receipts(record: string, ...gates: ('replay' | 'canary' | 'person')[]): Entry[] {
  return gates.map((gate) => ({ type: 'receipt', record, gate, reason: `it passed ${gate}` }))
}

/** Learns lessons and takes them through gates 1 and 2. Returns their ids. */
export function activate(root: string, ...candidates: Candidate[]): string[] {
  const ids = candidates.map(idOf)
  change(root, { candidates, entries: ids.flatMap((id) => receipts(id, 'replay', 'canary')) })
  return ids
}

/** Writes a file into the knowledge folder, as a person would. */
export function write(root: string, name: string, content: string | Uint8Array): string {
  const file = path.join(root, 'proofrun-knowledge', name)
  mkdirSync(path.dirname(file), { recursive: true })
  writeFileSync(file, content)
  return file
}

export function git(cwd: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()
}
