// A generated file ends with a hash of the rest, so that it can be told from one that was edited.
import path from 'node:path'
import { sha256 } from '@proofrun/results'
import { isPresent, readExact } from '../files.ts'

export interface Generated {
  /** From the project root. */
  file: string
  /** Without the stamp. */
  text: string
}

/** `outdated` is as an earlier `init` wrote it. `diverged` was edited, and `init` would now write another text. */
export type State = 'missing' | 'current' | 'outdated' | 'edited' | 'diverged' | 'foreign'

const STAMP = /^(?:\/\/|#|<!--) Written by proofrun init \(v1 ([\da-f]{12})\)\..*$/m

/** Git and editors change line ends and the BOM, which is no edit. */
const hashOf = (text: string): string => sha256(text.replace(/\r\n?/g, '\n').trim()).slice(0, 12)

export function stamped({ file, text }: Generated): string {
  const stamp = `Written by proofrun init (v1 ${hashOf(text)}). --update leaves it alone once you edit it.`
  const comment = file.endsWith('.md')
    ? `<!-- ${stamp} -->`
    : `${file.endsWith('.yml') ? '#' : '//'} ${stamp}`
  return `${text.trimEnd()}\n\n${comment}\n`
}

export function isStamped(file: string): boolean {
  return STAMP.test(readExact(file) ?? '')
}

export function stateOf(root: string, { file, text }: Generated): State {
  const absolute = path.join(root, file)
  if (!isPresent(absolute)) return 'missing'
  const found = readExact(absolute) ?? ''
  const recorded = STAMP.exec(found)?.[1]
  if (!recorded) return 'foreign'
  const isLatest = recorded === hashOf(text)
  if (recorded === hashOf(found.replace(STAMP, ''))) return isLatest ? 'current' : 'outdated'
  return isLatest ? 'edited' : 'diverged'
}
