import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'

/** The file of this name in `folder`, or in the closest folder above it. */
export function nearest(name: string, folder: string): string | undefined {
  const file = path.join(folder, name)
  if (existsSync(file)) return file
  return folder === path.dirname(folder) ? undefined : nearest(name, path.dirname(folder))
}

/** The `package.json` that governs a folder. */
export function manifestOf(folder: string): { type?: string; babel?: unknown } {
  const file = nearest('package.json', folder)
  return file ? (JSON.parse(readFileSync(file, 'utf8')) as object) : {}
}
