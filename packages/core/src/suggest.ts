import { distance } from 'fastest-levenshtein'

/** The candidates ordered by how near they are to `wanted`, ignoring case. */
export function nearest(wanted: string, candidates: Iterable<string>): string[] {
  const text = wanted.toLowerCase()
  return [...new Set(candidates)]
    .map((candidate) => {
      const other = candidate.toLowerCase().slice(0, 200)
      return { candidate, score: distance(text, other) / Math.max(text.length, other.length) }
    })
    .toSorted((a, b) => a.score - b.score)
    .map(({ candidate }) => candidate)
}

/** A sentence, with a space before it, that names the nearest valid word. Empty when there is none. */
export function suggest(wanted: string, candidates: Iterable<string>): string {
  const [best] = nearest(wanted, candidates)
  return best === undefined ? '' : ` The nearest valid one is "${best}".`
}
