import { existsSync, readFileSync } from 'node:fs'
import type { MapFrame } from '@proofrun/core'

/**
 * In `test.for(rows)(title)` the second call is at its `(`. esbuild's source maps have no entry there,
 * and give the `)` before it.
 */
export function callColumnFixer(): MapFrame {
  const sources = new Map<string, string[]>()
  return (frame) => {
    const { file, line, column } = frame
    if (!sources.has(file)) sources.set(file, existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [])
    const isBeforeCall = sources.get(file)![line - 1]?.startsWith(')(', column - 1)
    return isBeforeCall ? { ...frame, column: column + 1 } : frame
  }
}
