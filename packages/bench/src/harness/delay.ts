import { createHash } from 'node:crypto'

/** From 30 to 400 ms, evenly spread. A key always gets the same, whichever tool asks and in whatever order. */
export function delayOf(key: string): number {
  return 30 + (createHash('sha256').update(key).digest().readUInt32BE() % 371)
}
