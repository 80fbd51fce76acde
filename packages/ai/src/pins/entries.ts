import { isDeepStrictEqual } from 'node:util'
import { usageError } from '@proofrun/results'
import type { PinEntry } from './file.ts'
import { parsePin } from './schema.ts'
import type { Pinned } from './types.ts'

/** Says which pin one criterion of one check would use. */
export interface PinKey {
  /** `group > name`, and `name (2)` for the second test of one title. */
  test: string
  /** As written, with its `{names}` unfilled. */
  claim: string
  /** The label of the `within` locator. */
  scope?: string
  /** Among the attempt's checks of this claim and scope, from 1. */
  occurrence: number
  /** The profile's id. */
  variant: string
  /** Absent in a project whose config has no `targets`. */
  target?: string
}

/** All that a project's tests can run under, whatever a run selects. */
export interface Matrix {
  /** The ids of its profiles, in every environment. */
  profiles: readonly string[]
  /** The names of its targets. Empty if its config has none. */
  targets: readonly string[]
}

type Limit = 'variant' | 'target'

/** The title that a test shares with its namesakes. */
export const sharedTitle = (test: string): string => test.replace(/ \(\d+\)$/, '')

/** The entries that could serve a key, the most specific first. A limit that one omits is met by all. */
function candidatesOf(entries: readonly PinEntry[], key: PinKey): { entry: PinEntry; rank: number }[] {
  const titles = [key.test, sharedTitle(key.test)]
  const rankOf = ({ test, variant, target, occurrence }: PinEntry): number =>
    (test === key.test ? 8 : 0) +
    (variant === undefined ? 0 : 4) +
    (target === undefined ? 0 : 2) +
    (occurrence === undefined ? 0 : 1)
  return entries
    .filter(({ test, claim, scope }) => claim === key.claim && scope === key.scope && titles.includes(test))
    .filter(({ variant = key.variant }) => variant === key.variant)
    .filter(({ target = key.target }) => target === key.target)
    .filter(({ occurrence = key.occurrence }) => occurrence === key.occurrence)
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .toSorted((a, b) => b.rank - a.rank)
}

export function findEntry(entries: readonly PinEntry[], key: PinKey): PinEntry | undefined {
  return candidatesOf(entries, key)[0]?.entry
}

/** Refuses a key that two entries serve equally well. */
export function findOnly(entries: readonly PinEntry[], key: PinKey, pinsFile: string): PinEntry | undefined {
  const [best, next] = candidatesOf(entries, key)
  if (best && next?.rank === best.rank)
    throw usageError(`The pin of ${JSON.stringify(key.claim)} in ${pinsFile} is there twice. Remove one.`)
  return best?.entry
}

export function findPin(entries: readonly PinEntry[], key: PinKey, pinsFile: string): Pinned | undefined {
  const entry = findOnly(entries, key, pinsFile)
  if (!entry) return undefined
  const pin = parsePin(entry.pin)
  if (typeof pin === 'string')
    throw usageError(`The pin of ${JSON.stringify(key.claim)} in ${pinsFile} is not valid. ${pin}`)
  return { pin, alerts: entry.alerts ?? [], texts: entry.texts }
}

type Content = Pick<PinEntry, 'pin' | 'alerts' | 'texts'>

const contentOf = ({ pin, alerts, texts }: Content): Pick<PinEntry, 'pin'> =>
  JSON.parse(JSON.stringify({ pin, alerts: alerts?.length ? alerts : undefined, texts })) as PinEntry

const isAlike = (a: Content | undefined, b: Content | undefined): boolean =>
  isDeepStrictEqual(a && contentOf(a), b && contentOf(b))

const differOnlyIn = (a: PinEntry, b: PinEntry, limit?: Limit): boolean =>
  (['test', 'claim', 'scope', 'occurrence', 'variant', 'target'] as const).every(
    (field) => field === limit || a[field] === b[field],
  )

/** Whether each other pair of a profile and a target finds the same pins in both, at every occurrence. */
function sparesOthers(before: PinEntry[], after: PinEntry[], key: PinKey, matrix: Matrix): boolean {
  const occurrences = new Set(before.map(({ occurrence = 1 }) => occurrence))
  return matrix.profiles
    .flatMap((variant) => matrix.targets.map((target) => ({ ...key, variant, target })))
    .filter(({ variant, target }) => variant !== key.variant || target !== key.target)
    .flatMap((other) => [...occurrences].map((occurrence) => ({ ...other, occurrence })))
    .every((other) => isAlike(findEntry(before, other), findEntry(after, other)))
}

/**
 * Once every profile, or every target, has an entry like the last one, the entry that they shared is dropped.
 * If they agree, they become one that has no such limit, and it is the last.
 */
function merged(entries: PinEntry[], limit: Limit, key: PinKey, matrix: Matrix): PinEntry[] {
  const last = entries.at(-1)!
  const names = limit === 'variant' ? matrix.profiles : matrix.targets
  const limited = entries.filter((entry) => differOnlyIn(entry, last, limit) && entry[limit] !== undefined)
  if (last[limit] === undefined || !names.every((name) => limited.some((entry) => entry[limit] === name)))
    return entries
  const others = entries.filter((entry) => !differOnlyIn(entry, last, limit))
  const apart = [...others, ...limited]
  if (!limited.every((entry) => isAlike(entry, last))) return apart
  // A shared pin must not be outranked by one that a profile or a target has for all its occurrences.
  const shared = [...others, { ...last, [limit]: undefined }]
  const serves = names.every((name) => findEntry(shared, { ...key, [limit]: name }) === shared.at(-1))
  return serves && (matrix.targets.length < 2 || sparesOthers(apart, shared, key, matrix)) ? shared : apart
}

/**
 * The entries after a key got this pin. The first pin of a claim serves every profile, target and occurrence.
 * A different one is kept apart, since nothing shows that the old one is wrong for the others.
 */
export function withPin(
  entries: readonly PinEntry[],
  key: PinKey,
  pinned: Content,
  matrix: Matrix,
): PinEntry[] {
  const { test, claim, scope, variant, target } = key
  const content = contentOf(pinned)
  const current = findEntry(entries, key)
  if (isAlike(current, content)) return [...entries]
  const occurrence = key.occurrence > 1 ? key.occurrence : current?.occurrence
  if (!current) return [...entries, { test, claim, scope, occurrence, ...content }]

  const added = { test, claim, scope, occurrence, variant, target, ...content }
  // Targets are tried again, since an entry that has lost its profile has other peers.
  return (['target', 'variant', 'target'] as const).reduce<PinEntry[]>(
    (sofar, limit) => merged(sofar, limit, key, matrix),
    [...entries.filter((entry) => !differOnlyIn(entry, added)), added],
  )
}

/**
 * The entries after an attempt's offers. `keys` are those of all its checks: one that shared an entry
 * which is now replaced keeps the pin that it had.
 */
export function withOffers(
  entries: readonly PinEntry[],
  offers: readonly { key: PinKey; pinned: Content }[],
  keys: readonly PinKey[],
  matrix: Matrix,
): PinEntry[] {
  return keys.reduce(
    (sofar, key) => {
      const pinned = offers.find((offer) => offer.key === key)?.pinned ?? findEntry(entries, key)
      return pinned ? withPin(sofar, key, pinned, matrix) : sofar
    },
    [...entries],
  )
}
