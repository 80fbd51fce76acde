import type { Project } from '../../project/project.ts'

/** One thing that was looked at. What is wrong always comes with its fix. */
export type Finding =
  | { status: 'ok' | 'skipped'; message: string; fix?: undefined }
  | { status: 'warning' | 'error'; message: string; fix: string }

export type Check = Finding & { name: string }

export interface Subject {
  root: string
  /** The defaults, when the config does not load. */
  config: Project['config']
  /** Absent when the config or its secrets do not load. */
  project: Project | undefined
  isConfigBroken: boolean
}

export const ok = (message: string): Finding => ({ status: 'ok', message })
export const skipped = (message: string): Finding => ({ status: 'skipped', message })
export const warning = (message: string, fix: string): Finding => ({ status: 'warning', message, fix })
export const error = (message: string, fix: string): Finding => ({ status: 'error', message, fix })

export const orOk = (findings: Finding[], message: string): Finding[] =>
  findings.length > 0 ? findings : [ok(message)]

export const NEEDS_CONFIG: Finding = skipped('Not checked, because the config does not load.')

/** Proofrun's errors say what is wrong and then what to do. This parts the two, or falls back on `fix`. */
export function errorOf(text: string, fix: string): Finding {
  const at = text.search(/(?<=\. |\n)(?:Install|Correct|Give|Run|Add|Set|Upgrade) /)
  return at < 0 ? error(text, fix) : error(text.slice(0, at).trim(), text.slice(at))
}
