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
}

/** The title that a test shares with its namesakes. */
export const sharedTitle = (test: string): string => test.replace(/ \(\d+\)$/, '')

/** The entries that could serve a key, the most specific first. One with no variant or occurrence serves all. */
function candidatesOf(entries: readonly PinEntry[], key: PinKey): { entry: PinEntry; rank: number }[] {
  const titles = [key.test, sharedTitle(key.test)]
  const rankOf = ({ test, variant, occurrence }: PinEntry): number =>
    (test === key.test ? 4 : 0) + (variant === undefined ? 0 : 2) + (occurrence === undefined ? 0 : 1)
  return entries
    .filter(({ test, claim, scope }) => claim === key.claim && scope === key.scope && titles.includes(test))
    .filter(({ variant = key.variant }) => variant === key.variant)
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

/**
 * The entries after a key got this pin. The first pin of a claim serves every profile and occurrence. A
 * different one is kept apart, since nothing shows that the old one is wrong for the others.
 */
export function withPin(
  entries: readonly PinEntry[],
  key: PinKey,
  pinned: Content,
  profiles: readonly string[],
): PinEntry[] {
  const { test, claim, scope } = key
  const content = contentOf(pinned)
  const current = findEntry(entries, key)
  if (current && isDeepStrictEqual(contentOf(current), content)) return [...entries]
  const occurrence = key.occurrence > 1 ? key.occurrence : current?.occurrence
  if (!current) return [...entries, { test, claim, scope, occurrence, ...content }]

  const isPeer = (entry: PinEntry): boolean =>
    entry.test === test && entry.claim === claim && entry.scope === scope && entry.occurrence === occurrence
  const peers = entries.filter((entry) => isPeer(entry) && entry.variant !== key.variant)
  const others = entries.filter((entry) => !isPeer(entry))
  const added = { test, claim, scope, occurrence, variant: key.variant, ...content }

  const variants = [...peers.filter(({ variant }) => variant !== undefined), added]
  if (!profiles.every((id) => variants.some(({ variant }) => variant === id)))
    return [...others, ...peers, added]
  const agree = variants.every((entry) => isDeepStrictEqual(contentOf(entry), content))
  if (!agree) return [...others, ...variants]
  // A shared pin must not be outranked by one that a profile has for all its occurrences.
  const shared = [...others, { ...added, variant: undefined }]
  const serves = profiles.every((variant) => findEntry(shared, { ...key, variant }) === shared.at(-1))
  return serves ? shared : [...others, ...variants]
}

/**
 * The entries after an attempt's offers. `keys` are those of all its checks: one that shared an entry
 * which is now replaced keeps the pin that it had.
 */
export function withOffers(
  entries: readonly PinEntry[],
  offers: readonly { key: PinKey; pinned: Content }[],
  keys: readonly PinKey[],
  profiles: readonly string[],
): PinEntry[] {
  return keys.reduce(
    (sofar, key) => {
      const pinned = offers.find((offer) => offer.key === key)?.pinned ?? findEntry(entries, key)
      return pinned ? withPin(sofar, key, pinned, profiles) : sofar
    },
    [...entries],
  )
}
