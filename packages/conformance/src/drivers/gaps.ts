import type { TargetName } from './targets.ts'

export interface Capability {
  /** The targets that lack it. */
  lacking: TargetName[]
  /** The behaviours of the suite that need it. */
  titles: string[]
}

/** By their rows in docs/targets.md. Every behaviour that is not named here passes on every target. */
export const CAPABILITIES: Record<string, Capability> = {}

export function gapsOf(target: TargetName): Set<string> {
  return new Set(
    Object.values(CAPABILITIES).flatMap(({ lacking, titles }) => (lacking.includes(target) ? titles : [])),
  )
}
