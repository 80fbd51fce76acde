import type { Serving } from '@proofrun/results'
import MiniSearch from 'minisearch'
import { briefText, lineOf, tokensOf } from './brief-text.ts'
import { isOfProduct, namesScreen } from './scope.ts'
import { isValidAt, statusAt } from './standing.ts'
import type { Build, Knowledge, KnowledgeRecord } from './types.ts'

export const DEFAULT_TOKEN_BUDGET = 800

/** How many records each searched channel serves, in the order in which they draw on the budget. */
const PLACES = { lookup: 3, caution: 3, advice: 5 }
const CUTS_TRACED = 5
const POLICIES_TRACED = 50

const STOP_WORDS = new Set(
  'a an and are as at be by for from in into is it its of on or that the then this to with'.split(' '),
)

export interface BriefSettings {
  product: string
  build: Build
  /** For all but the policies, which are always served. */
  tokenBudget?: number
}

export interface Situation {
  instruction: string
  screen: string
  lookUps?: string[]
}

export interface Brief {
  text: string
  trace: Serving[]
}

interface Hit {
  record: KnowledgeRecord
  score: number
}

/** Indexes one product's records in memory, once, and makes briefs from them. */
export class Briefs {
  readonly #settings: BriefSettings
  readonly #policies: KnowledgeRecord[]
  readonly #records: KnowledgeRecord[]
  readonly #index = new MiniSearch<KnowledgeRecord>({
    fields: ['title', 'text', 'instruction'],
    extractField: (record, field) =>
      field === 'instruction' ? (record.lesson?.instruction ?? '') : record[field as 'id' | 'title' | 'text'],
    tokenize: (text) => text.match(/\p{Ideographic}|(?:(?!\p{Ideographic})[\p{L}\p{M}\p{N}])+/gu) ?? [],
    processTerm: (term) =>
      STOP_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase().replace(/(?<=..[^s])s$/, ''),
    searchOptions: { boost: { instruction: 3, title: 2 } },
  })

  constructor({ records }: Pick<Knowledge, 'records'>, settings: BriefSettings) {
    const ours = records.filter((record) => isOfProduct(record, settings.product))
    this.#settings = settings
    this.#policies = ours.filter(({ kind }) => kind === 'policy')
    this.#records = ours.filter(({ kind }) => kind !== 'policy')
    this.#index.addAll(this.#records)
  }

  for({ instruction, screen, lookUps = [] }: Situation): Brief {
    const lines: [Serving['channel'], string][] = []
    const policies = this.#policies.map((record, index): Serving => {
      const cut = this.#bar(record)
      const line = lineOf(record, false)
      if (!cut) lines.push(['policy', line])
      return {
        ...nameOf(record),
        channel: 'policy',
        served: !cut,
        cut,
        rank: index + 1,
        score: 0,
        tokens: tokensOf(line),
      }
    })
    const trace = policies.toSorted((a, b) => Number(b.served) - Number(a.served)).slice(0, POLICIES_TRACED)

    const taken = new Set<string>()
    const relevant = this.#search(instruction, screen)
    const hits = {
      lookup: this.#search(lookUps.join(' ')),
      caution: relevant.filter(({ record }) => record.kind === 'caution'),
      advice: relevant.filter(({ record }) => record.kind !== 'caution'),
    }
    let left = this.#settings.tokenBudget ?? DEFAULT_TOKEN_BUDGET
    for (const channel of ['lookup', 'caution', 'advice'] as const) {
      let served = 0
      let cuts = 0
      for (const [index, { record, score }] of hits[channel]
        .filter((hit) => !taken.has(hit.record.id))
        .entries()) {
        const full = served === PLACES[channel]
        if (full && cuts >= CUTS_TRACED) break
        const canary = statusAt(record, this.#settings.build) === 'candidate'
        const line = lineOf(record, canary)
        const tokens = tokensOf(line)
        const cut =
          this.#bar(record) ??
          (full ? `${served} records ranked higher` : undefined) ??
          (tokens > left ? `over the token budget, of which ${left} were left` : undefined)
        const serving = { ...nameOf(record), channel, served: !cut, rank: index + 1, score, tokens }
        if (cut) {
          if (cuts++ < CUTS_TRACED) trace.push({ ...serving, cut })
          continue
        }
        served++
        left -= tokens
        taken.add(record.id)
        lines.push([channel, line])
        trace.push({ ...serving, ...(canary && { canary }) })
      }
    }
    return { text: briefText(lines), trace }
  }

  /** Best first. Given a screen, records of other screens are left out, and its own need no word in common. */
  #search(query: string, screen?: string): Hit[] {
    if (query === '' && screen === undefined) return []
    const matches = new Map(this.#index.search(query).map(({ id, score }) => [id as string, score]))
    const hits = this.#records.flatMap((record) => {
      const here = screen !== undefined && namesScreen(record, screen)
      if (screen !== undefined && record.screen !== undefined && !here) return []
      const relevance = (matches.get(record.id) ?? 0) + Number(here)
      return relevance > 0
        ? { record, score: Math.round(100 * relevance * (0.5 + record.trust.score)) / 100 }
        : []
    })
    return hits.toSorted((a, b) => b.score - a.score)
  }

  /** Why a record may not be served at all. */
  #bar(record: KnowledgeRecord): string | undefined {
    const { build } = this.#settings
    const status = statusAt(record, build)
    if (status === 'superseded' || status === 'deprecated') return status
    if (!isValidAt(record, build)) return `not valid at build ${build.tag}`
    if (record.held) return `held: ${record.held.reason.slice(0, 200)}`
    if (status === 'candidate' && !record.passed.includes('replay'))
      return 'a candidate that has not passed gate 1'
    return undefined
  }
}

function nameOf({ id, kind, title }: KnowledgeRecord): Pick<Serving, 'id' | 'kind' | 'title'> {
  return { id, kind, title }
}
