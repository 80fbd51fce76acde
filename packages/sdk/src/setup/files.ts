import { isUtf8 } from 'node:buffer'
import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { writeAtomically } from '@proofrun/results'

/** What `init` did about one file. `manual` leaves a step to the user, which `note` describes. */
export interface FileChange {
  /** From the project root. */
  file: string
  action: 'created' | 'edited' | 'updated' | 'replaced' | 'unchanged' | 'kept' | 'manual'
  note?: string
}

const SIZE_LIMIT = 1_000_000
export const NOT_EDITABLE = 'it is not UTF-8 text of at most 1 MB'

/** Also true of a link that leads nowhere. */
export const isPresent = (file: string): boolean => !!lstatSync(file, { throwIfNoEntry: false })

/** The text with its BOM and line ends. Undefined for what could not be written back as it was. */
export function readExact(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats?.isFile() || stats.size > SIZE_LIMIT) return undefined
  const bytes = readFileSync(file)
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined
}

/** An existing file keeps its mode, and a link stays a link. */
export function save(file: string, text: string): void {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (stats) writeAtomically(realpathSync(file), text, { mode: stats.mode })
  else writeAtomically(file, text)
}
