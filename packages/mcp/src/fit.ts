/** A list, text or object of which an answer holds only the start. */
export interface Cut {
  /** A JSON Pointer into the whole answer. */
  part: string
  /** Where the rest begins, in items, characters or keys. */
  offset: number
  of: number
}

/** So little that cutting it would save less than telling of the cut takes. */
const SMALL = 80
/** An item of a list takes at most this share of the list's room, so that a huge one does not hide the others. */
const ITEM_SHARE = 1 / 4

type Size = (value: unknown) => number
type Entry = [key: string, value: unknown]

const below = (part: string, key: string | number): string =>
  `${part}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`

/**
 * Shortens plain JSON until `sizeOf` gives about `room` or less, and says where. A value that fits is returned as it is.
 * `skipped` is how much of the value's start an earlier answer gave.
 */
export function fit(
  whole: unknown,
  room: number,
  sizeOf: Size,
  at = '',
  skipped = 0,
): { value: unknown; cuts: Cut[] } {
  const cuts: Cut[] = []

  function shorten(value: unknown, limit: number, part: string, skip = 0): unknown {
    if (typeof value !== 'string' && (typeof value !== 'object' || value === null)) return value
    if (sizeOf(value) <= Math.max(limit, SMALL)) return value
    const cut = (kept: number, of: number, position = cuts.length): void => {
      if (kept < of) cuts.splice(position, 0, { part, offset: skip + kept, of: skip + of })
    }
    if (typeof value === 'string') {
      const start = startOf(value, Math.max(limit, SMALL), sizeOf)
      cut(start.length, value.length)
      return start
    }
    const isList = Array.isArray(value)
    const entries: Entry[] = Object.entries(value)
    const child = ([key, item]: Entry, share: number): unknown =>
      shorten(item, share, below(part, isList ? Number(key) + skip : key))
    const keySize = (key: string): number => (isList ? 1 : sizeOf(key) + 2)

    const sizes = new Map(isList ? [] : entries.map(([key, item]) => [key, sizeOf(item)]))
    const least = [...sizes].reduce((sum, [key, size]) => sum + keySize(key) + Math.min(size, SMALL), 2)
    if (!isList && least <= limit) {
      // Small fields stay whole, and the large ones share what is left.
      let left = entries.reduce((rest, [key]) => rest - keySize(key), limit - 2)
      const kept = new Map<string, unknown>()
      for (const entry of entries.toSorted(([a], [b]) => sizes.get(a)! - sizes.get(b)!)) {
        kept.set(entry[0], child(entry, left / (entries.length - kept.size)))
        left -= sizeOf(kept.get(entry[0]))
      }
      return Object.fromEntries(entries.map(([key]) => [key, kept.get(key)]))
    }

    const position = cuts.length
    const kept: Entry[] = []
    let left = limit - 2
    for (const entry of entries) {
      const told = cuts.length
      const item = child(entry, (limit - 2) * Math.max(ITEM_SHARE, 1 / entries.length) - keySize(entry[0]))
      left -= sizeOf(item) + keySize(entry[0])
      if (left < 0) {
        cuts.length = told
        break
      }
      kept.push([entry[0], item])
    }
    cut(kept.length, entries.length, position)
    return isList ? kept.map(([, item]) => item) : Object.fromEntries(kept)
  }

  return { value: shorten(whole, room, at, skipped), cuts }
}

/** The longest start, more or less, that fits. It splits no surrogate pair. */
function startOf(text: string, limit: number, sizeOf: Size): string {
  let start = text.slice(0, limit)
  for (let size = sizeOf(start); size > limit; size = sizeOf(start))
    start = start.slice(0, Math.floor((start.length * limit) / size))
  return start.replace(/[\ud800-\udbff]$/, '')
}

/** What a JSON Pointer names, from `offset` on. Undefined when there is no such part. */
export function partOf(whole: unknown, part: string, offset = 0): unknown {
  let value = whole
  for (const step of part.split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~')
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined
    value = (value as Record<string, unknown>)[key]
  }
  if (typeof value === 'string' || Array.isArray(value)) return value.slice(offset)
  return typeof value === 'object' && value !== null
    ? Object.fromEntries(Object.entries(value).slice(offset))
    : value
}
