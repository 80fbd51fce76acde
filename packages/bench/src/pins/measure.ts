import { gatePin, parsePin, replay } from '@proofrun/ai'
import type { ReadTrees } from './browser.ts'
import type { Claim, CorpusPage, Variant } from './corpus.ts'

/** A pin, replayed on a changed page. */
export interface Trial {
  variant: Variant
  holds: boolean
}

export interface Measurement {
  page: string
  claim: string
  /** Why it has no pin. It then has no trials. */
  unpinned?: string
  bugs: Trial[]
  harmless: Trial[]
}

async function measureClaim(page: CorpusPage, entry: Claim, read: ReadTrees): Promise<Measurement> {
  const { claim, within } = entry
  const blank = { page: page.name, claim, bugs: [], harmless: [] }
  if (entry.pin === undefined) return { ...blank, unpinned: 'The language cannot say it.' }
  const pin = parsePin(entry.pin)
  if (typeof pin === 'string') return { ...blank, unpinned: pin }
  const values = new Map(Object.entries(entry.values))
  const gated = gatePin({ pin, claim, values, trees: (await read(page.html, within))! })
  if ('refusal' in gated) return { ...blank, unpinned: gated.refusal }

  const tryOn = async (variants: Variant[]): Promise<Trial[]> => {
    const trials: Trial[] = []
    for (const variant of variants) {
      const trees = await read(variant.html, within)
      trials.push({ variant, holds: !!trees && replay(gated.pinned, trees, values).mismatches.length === 0 })
    }
    return trials
  }
  return { ...blank, bugs: await tryOn(entry.bugs), harmless: await tryOn(page.harmless) }
}

/** Gates each pin on its true page, then replays it on the claim's bugs and the page's harmless changes. */
export async function measure(pages: CorpusPage[], read: ReadTrees): Promise<Measurement[]> {
  const measurements: Measurement[] = []
  for (const page of pages) {
    for (const claim of page.claims) measurements.push(await measureClaim(page, claim, read))
  }
  return measurements
}
