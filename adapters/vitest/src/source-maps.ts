import { SourceMap, type SourceMapPayload } from 'node:module'
import type { MapFrame } from '@proofrun/core'

export interface EvaluatedModules {
  getModuleSourceMapById(id: string): { map: object } | null
}

const parsed = new WeakMap<object, SourceMap>()

/** Vitest maps stacks in its main process, when it prints them. Steps need their lines sooner. */
export function frameMapper(modules: () => EvaluatedModules): MapFrame {
  return (frame) => {
    const { map } = modules().getModuleSourceMapById(frame.file.replaceAll('\\', '/')) ?? {}
    if (!map) return frame
    if (!parsed.has(map)) parsed.set(map, new SourceMap(map as SourceMapPayload))
    const entry = parsed.get(map)!.findEntry(frame.line - 1, frame.column - 1)
    return 'originalLine' in entry
      ? { ...frame, line: entry.originalLine + 1, column: entry.originalColumn + 1 }
      : frame
  }
}
