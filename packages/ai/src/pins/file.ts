import { existsSync } from 'node:fs'
import path from 'node:path'
import { parseStored, readJson, usageError } from '@proofrun/results'
import { z } from 'zod'
import { parsePin } from './schema.ts'
import type { Pinned } from './types.ts'

export const PINS_VERSION = 1

const entrySchema = z.object({
  test: z.string(),
  claim: z.string(),
  scope: z.string().optional(),
  occurrence: z.int().positive().optional(),
  variant: z.string().optional(),
  // Read when it is used, so that one bad pin costs one check and not the whole file's.
  pin: z.unknown(),
  alerts: z.array(z.string()).optional(),
})
export type PinEntry = z.infer<typeof entrySchema>

const fileSchema = z.object({ schemaVersion: z.int(), pins: z.array(entrySchema) })

/** Says which pin one criterion of one check would use. */
export interface PinKey {
  /** `group > name`. */
  test: string
  /** As written, with its `{names}` unfilled. */
  claim: string
  /** The label of the `within` locator. */
  scope: string | undefined
  /** Among the attempt's checks of this claim and scope, from 1. */
  occurrence: number
  /** The profile's id. */
  variant: string
}

/** Both paths are POSIX and relative to the project root. */
export function pinsFileOf(testFile: string): string {
  const { dir, base } = path.posix.parse(testFile)
  return path.posix.join(dir, '__pins__', `${base}.json`)
}

export function readPins(root: string, pinsFile: string): PinEntry[] {
  const file = path.join(root, pinsFile)
  return existsSync(file) ? parseStored(fileSchema, readJson(file), pinsFile, PINS_VERSION).pins : []
}

function rankOf({ variant, occurrence }: PinEntry): number {
  return (variant === undefined ? 0 : 2) + (occurrence === undefined ? 0 : 1)
}

/** An entry without a variant or an occurrence serves all of them, and gives way to one that has it. */
export function findPin(entries: readonly PinEntry[], key: PinKey, pinsFile: string): Pinned | undefined {
  const [best, next] = entries
    .filter(({ test, claim, scope }) => test === key.test && claim === key.claim && scope === key.scope)
    .filter(({ variant = key.variant }) => variant === key.variant)
    .filter(({ occurrence = key.occurrence }) => occurrence === key.occurrence)
    .toSorted((a, b) => rankOf(b) - rankOf(a))
  if (!best) return undefined

  const subject = `The pin of ${JSON.stringify(key.claim)} in ${pinsFile}`
  if (next && rankOf(next) === rankOf(best)) throw usageError(`${subject} is there twice. Remove one.`)
  const pin = parsePin(best.pin)
  if (typeof pin === 'string') throw usageError(`${subject} is not valid. ${pin}`)
  return { pin, alerts: best.alerts ?? [] }
}
